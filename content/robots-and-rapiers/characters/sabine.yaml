sheet: robot
name: Sabine Roux
role_name: Smuggler captain
gender: Female
body: 3
vocalization: 3
size: 5
design_points: 53
force: 3
durability: 4
articulation: 6
locomotion: 6
processor: 5
memory: 5
visual: 3
audio: 3
tactile: 3
capacitor: 5
slots: 4
core_physical: 6
core_mental: 5
core_social: 5
programs:
  - {name: Fencing, specialty: Cutlass, level: 4}
  - {name: Sailing, level: 3}
  - {name: Athletics, level: 2}
  - {name: Command, specialty: Pirates, level: 2}
  - {name: Persuasion, specialty: Haggle, level: 2}
  - {name: Firearms, specialty: Pistol, level: 1}
  - {name: Navigation, level: 1}
  - {name: Sneak, level: 1}
  - {name: Carousing, level: 0}
manners: Common
extra_specialties:
  - {name: Fencing, specialty: Rapier}
traits:
  - {name: Never abandons her crew, rating: 3}
  - {name: Cannot refuse a wager, rating: 3}
  - {name: Despises customs officers, rating: 2}
  - {name: Restless on dry land, rating: 2}
accessories: [Improved Gyroscope, GPS Navigation, Internal Storage]
blades: [Vibro Cutlass]
guns: [Pistol]
worn: Heavy Jerkin
