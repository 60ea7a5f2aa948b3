sheet: robot
name: Alice
make: Lyceum Systems
model: Classroom Tutor
veteran: true
str: 1
dex: 1
sen: 1
ai: 2
ec: 3
ec_spent: 2
hp: 4
mo: 5
cr: 140
modules: [{name: Break, rating: 1, progress: 4}]
kit: [Improvised tool]
in_hand: A length of iron rebar
notes: Slim, soft-spoken and trusted on sight. Her casing was made to withstand nothing worse than children.
