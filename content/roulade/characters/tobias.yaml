sheet: hero
name: Tobias Wren
concept: Bookseller who read the stock he was told to burn
layer: Vanilla
tier: Expert
smarts: 5
psyche: 5
endurance: 3
celerity: 3
strength: 2
training:
  - {name: Arcana, level: 2}
  - {name: Research, level: 1}
talents: [Focused Mind]
powers:
  - {name: Limited meta-power, called: Marginalia, rating: 3, kind: Mental, nature: Magic, limitations: [Channeled]}
  - {name: Perceive, called: Ghost Light, rating: 3, kind: Mental, nature: Spirit, gadget: Lantern}
  - {name: Project, called: Shadow Play, rating: 4, kind: Physical, nature: Light, gadget: Lantern, limitations: [Fuel]}
sub_powers:
  - {name: Alter, called: Mend Flesh}
  - {name: Conceal, called: Pass Unread}
  - {name: Restrain, called: Binding Word}
goal: Recover the last volume before its buyer opens it
notes: Shadow Play burns whale oil.
strain_limit: 4
gadget_points: 5
spent: 40
