sheet: robot
name: Carlos
make: Altitude Services
model: Window Washer
veteran: true
str: 1
dex: 3
sen: 1
ai: 1
ec: 4
ec_spent: 4
hp: 3
mo: 9
cr: 75
modules:
  - {name: Infiltrate, rating: 2, progress: 3}
  - {name: Climbing, rating: 1, progress: 8}
kit:
  - {name: Electronic lockpicks, power: Uncharged, dice: 2}
  - {name: Grapple cable, charges: 3}
notes: All limbs and suction cups. He is at home on a wall, and far too tall to hide behind one.
