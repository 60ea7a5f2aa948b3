sheet: robot
name: Tiller-9
model: Utility
dream: Make the planet green again
directive: Bring clean water to the marsh
desire: Keep a mutant heron as a friend
force: 1
will: 2
adapt: 2
parts: [Laser cutter]
quirks: [Whistles when nervous]
