sheet: foe
name: Cardinal's Guard
body: 2
vocalization: 2
size: 6
design_points: 46
force: 4
durability: 5
articulation: 5
locomotion: 5
processor: 4
memory: 4
visual: 3
audio: 3
tactile: 3
capacitor: 5
slots: 4
core_physical: 7
core_mental: 5
core_social: 4
programs:
  - {name: Fencing, specialty: Rapier, level: 3}
  - {name: Firearms, specialty: Musket, level: 3}
  - {name: Observation, level: 2}
  - {name: Athletics, level: 1}
  - {name: Intimidate, level: 2}
  - {name: Riding, level: 1}
  - {name: Brawling, level: 1}
  - {name: Carousing, level: 0}
  - {name: Etiquette, specialty: Common, level: 0}
blade: Sonic Rapier
gun: Musket
worn: Heavy Jerkin
manner: Loyal to the Cardinal, and jealous of the King's Guard. Demands surrender once.
