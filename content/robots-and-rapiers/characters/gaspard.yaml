sheet: robot
name: Gaspard
role_name: Stablehand
gender: Male
body: 1
vocalization: 1
size: 8
design_points: 51
force: 8
durability: 4
articulation: 5
locomotion: 5
processor: 3
memory: 3
visual: 2
audio: 3
tactile: 3
capacitor: 9
slots: 6
core_physical: 8
core_mental: 5
core_social: 3
programs:
  - {name: Brawling, level: 3}
  - {name: Labor, level: 2}
  - {name: Mechanics, specialty: Farrier, level: 2}
  - {name: Riding, level: 1}
  - {name: Drive Carriage, level: 1}
  - {name: Athletics, level: 0}
  - {name: Carousing, level: 0}
  - {name: Familiarity, specialty: The warrens, level: 0}
  - {name: Intimidate, level: 0}
manners: Common
traits:
  - {name: Kinder to horses than to people, rating: 3}
  - {name: Obeys anyone in a fine coat, rating: 3}
  - {name: Slow to anger and slow to stop, rating: 2}
  - {name: Hums while he works, rating: 2}
accessories: [Heavy Duty Insulation, Retractable Tool Module]
blades: [Large Club, Robot Fist]
worn: Heavy Jerkin
