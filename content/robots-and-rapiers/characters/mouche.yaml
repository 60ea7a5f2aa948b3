sheet: robot
name: Mouche
role_name: Pickpocket and go-between
gender: Female
body: 2
vocalization: 2
size: 3
design_points: 40
force: 1
durability: 2
articulation: 6
locomotion: 6
processor: 4
memory: 4
visual: 3
audio: 3
tactile: 3
capacitor: 3
slots: 3
core_physical: 7
core_mental: 5
core_social: 4
programs:
  - {name: Sleight of Hand, level: 3}
  - {name: Sneak, level: 2}
  - {name: Athletics, level: 2}
  - {name: Dirty Tricks, level: 1}
  - {name: Familiarity, specialty: The warrens, level: 1}
  - {name: Fencing, specialty: Dagger, level: 1}
  - {name: Mechanics, specialty: Lock Picking, level: 0}
  - {name: Observation, level: 0}
  - {name: Persuasion, specialty: Trickery, level: 0}
manners: Common
traits:
  - {name: Pockets whatever shines, rating: 3}
  - {name: Must know every secret, rating: 3}
  - {name: Bolts at the sight of a uniform, rating: 2}
  - {name: Claims to be a lost princess, rating: 2}
accessories: [Improved Auditory Sensors, Internal Storage, Improved Motivators]
blades: [Vibro Dagger]
