sheet: robot
name: Armand de Valcourt
role_name: Nobleman and duelist
gender: Male
body: 4
vocalization: 4
size: 6
design_points: 52
force: 4
durability: 5
articulation: 7
locomotion: 6
processor: 5
memory: 4
visual: 3
audio: 3
tactile: 3
capacitor: 5
slots: 3
core_physical: 7
core_mental: 3
core_social: 6
programs:
  - {name: Fencing, specialty: Rapier, level: 5}
  - {name: Oration, specialty: Witty Banter, level: 2}
  - {name: Offhand Fighting, specialty: Dagger, level: 2}
  - {name: Athletics, level: 1}
  - {name: Etiquette, specialty: Genteel, level: 1}
  - {name: Riding, level: 1}
  - {name: Dancing, specialty: Court, level: 0}
  - {name: Fashion, level: 0}
  - {name: Gaming, specialty: Cards, level: 0}
manners: Genteel
traits:
  - {name: Answers every slight with steel, rating: 3}
  - {name: Loyal to the King, rating: 3}
  - {name: In love with the Marquise, rating: 2}
  - {name: Never pays a tailor, rating: 2}
accessories: [Auxiliary Co-processor, Improved Visual Sensors, Improved Gyroscope]
blades: [Sonic Rapier, Vibro Dagger]
worn: Standard Tunic & Jerkin
