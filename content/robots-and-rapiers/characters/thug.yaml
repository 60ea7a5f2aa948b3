sheet: foe
name: Alley Thug
body: 1
vocalization: 1
size: 6
design_points: 37
force: 5
durability: 4
articulation: 4
locomotion: 4
processor: 3
memory: 3
visual: 3
audio: 3
tactile: 3
capacitor: 3
slots: 9
core_physical: 7
core_mental: 5
core_social: 4
programs:
  - {name: Brawling, level: 3}
  - {name: Fencing, specialty: Mass weapon, level: 1}
  - {name: Sneak, level: 2}
  - {name: Intimidate, level: 1}
  - {name: Dirty Tricks, level: 1}
  - {name: Athletics, level: 0}
  - {name: Carousing, level: 0}
  - {name: Gaming, specialty: Dice, level: 0}
  - {name: Labor, level: 0}
blade: Medium Club
manner: Greedy, and brave only in company. Strikes from ambush, and runs when the leader falls.
