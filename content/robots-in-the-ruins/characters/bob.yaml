sheet: robot
name: Bob
make: Civic Works
model: Line Mechanic
veteran: true
str: 1
dex: 2
sen: 2
ai: 1
ec: 4
ec_spent: 3
hp: 8
mo: 4
cr: 620
modules:
  - {name: Dodge, rating: 2, progress: 1}
  - {name: Repair, rating: 2, progress: 6}
kit: [{name: Power shunt, charges: 2}]
cargo: Copper pipe, a crate of circuit boards
cargo_slots: 3
notes: A barrel with four arms. He can work on anything from any side, and he rattles when he walks.
