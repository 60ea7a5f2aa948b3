sheet: faction
name: Spartan Initiative
leader: Marshal Anvil
dream: Leave nothing hostile standing
power: 2
adaptability: 1
membership: 2
notes: Its Soldiers patrol the eastern road.
