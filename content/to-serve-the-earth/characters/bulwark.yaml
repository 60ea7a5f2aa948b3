sheet: robot
name: Bulwark
model: Soldier
dream: Leave nothing hostile standing
directive: Clear the marsh of mutants
desire: Be thanked, just once
force: 3
will: 1
adapt: 1
parts: [Armor Plating]
quirks: [Fires when startled]
