sheet: robot
name: Pip
make: Halcyon Domestic
model: Parcel Runner
str: 1
dex: 2
sen: 1
ai: 1
ec_spent: 3
hp: 5
mo: 7
notes: A knee-high courier on three wheels. It fits through any vent and cannot reach a door handle.
