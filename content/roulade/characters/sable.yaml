sheet: hero
name: Sable Okoro
concept: Void Pilot, the last of her training squadron
layer: Vanilla
tier: Heroic
package: 8
smarts: 5
psyche: 3
endurance: 4
celerity: 5
strength: 3
training:
  - {name: Piloting, subject: Mecha, level: 3}
  - {name: Firearms, level: 2}
  - {name: Melee, level: 2}
  - {name: Astronavigation, level: 1}
talents: [Crack Shot]
goal: Bring down the carrier that killed her squadron
party_goal: Find the Death Fleet before it finds the colonies
notes: Flies a Void Striker. Her flavor calls the Vanilla layer Human.
spent: 38
