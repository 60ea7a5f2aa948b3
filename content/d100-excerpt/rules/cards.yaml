cards:
  blessings:
    title: Blessing
    from: blessings
    size: tarot
    subtitle: "{{ rank }} blessing"
    stats: [minimum, might, reach, target]
  weapons:
    title: Dwarf's weapon
    from: weapons
    size: poker
    subtitle: In a typical dwarf's hands
    stats: [sr, attack, defend, damage]
    text: |
      **{{ "Range" if defend == "—" else "Parry" }}:** {{ parry }}. **Special:** {{ special }}.

      Att and Def are the SR that it costs to attack and to defend.
      {{ "The defence cost is lost from the original." if defend == "?" else "The note on its attack cost is lost from the original." if attack == "3*" else "" }}
  coverage:
    title: Armour and wounds
    size: poker
    copies: 2
    text: |
      1. Read the unit die of the attack.
      2. Find the highest Coverage that it **equals or beats**.
      3. Take that piece's AP off the damage.

      **Under Toughness:** a Minor Wound. Lose that much current SR.

      **Toughness or more:** a Major Wound. Life Points turn negative.
