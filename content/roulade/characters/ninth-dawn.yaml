sheet: hero
name: The Ninth Dawn
concept: Exiled sun goddess in search of a sky
layer: Strawberry
tier: Heroic
smarts: 3
psyche: 5
endurance: 4
celerity: 3
strength: 3
training:
  - {name: Arcana, level: 1}
talents: [Attractive]
powers:
  - {name: Command, called: Starfire, rating: 5, kind: Physical, nature: Fire, limitations: [Rules, Weakness]}
goal: Relight the star that she let go out
notes: Starfire may never strike first, and cannot touch obsidian.
strain_limit: 5
spent: 274
