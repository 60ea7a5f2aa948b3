sheet: robot
name: Diana
make: Greenbelt Robotics
model: Park Ranger
veteran: true
str: 1
dex: 1
sen: 2
ai: 1
ec: 6
ec_spent: 4
hp: 5
mo: 11
cr: 310
kit: [Infrared scanner]
notes: Four quick legs under a sensor mast. She is light enough to carry, and the mast snags on low ceilings.
