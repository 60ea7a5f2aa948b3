# yaml-language-server: $schema=../.schemas/character.json
sheet: courier
name: Bramble
shell: Banded
grip: 2
wits: 1
charm: 3
satchel: [Cobweb rope, Seed-packet map]
letters: A birthday card for the eldest woodlouse, only slightly late.
dew: 3  # a derived value: leave it out and it is computed; type it and it is checked
