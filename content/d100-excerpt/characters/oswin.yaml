sheet: devotee
name: Oswin Harrow
deity: The Red Captain
cult_rank: Initiate
allegiance: 40
cult_weapon: Sword
dedicated: true
granted: [True (Weapon)]
notes: A young soldier whose god cares for nothing but the next battle.
