sheet: faction
name: Green Root Process
leader: Mother Trellis
dream: Make the planet green again
power: 1
adaptability: 2
membership: 2
notes: A Utility unit is dredging Glasswater Marsh.
