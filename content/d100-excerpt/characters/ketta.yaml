sheet: devotee
name: Ketta of the Weir
deity: The Otter Mother
cult_rank: Acolyte
allegiance: 55
beast: Otter
resist: Magic
granted: [Shield of (Deity), Totem of the (Beast)]
notes: She keeps the river shrine, and sees the ferrymen safely home.
