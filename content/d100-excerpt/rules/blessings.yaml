values:
  allegiance_step: 10
  lesser_allegiance: 31
  greater_allegiance: 61
  mass_base: 7
  mass_gain: 2
  shield_base: 2
  shield_gain: 1
  totem_might: 3
  totem_base: 1
  totem_gain: 1
  weapon_base: 6
  weapon_gain: 2
  last_step_shown: 7

formulas:
  steps(allegiance, minimum): (allegiance - minimum) // allegiance_step
  # Below its minimum a blessing cannot be used, and so gives nothing.
  scaled(allegiance, minimum, base, gain): 0 if allegiance < minimum else base + gain * steps(allegiance, minimum)
  mass_targets(allegiance): scaled(allegiance, greater_allegiance, mass_base, mass_gain)
  shield_might(allegiance): scaled(allegiance, lesser_allegiance, shield_base, shield_gain)
  totem_bonus(allegiance): scaled(allegiance, lesser_allegiance, totem_base, totem_gain)
  lycanthropy_bonus(allegiance): 0 if allegiance < greater_allegiance else totem_bonus(allegiance)
  true_weapon(allegiance): scaled(allegiance, lesser_allegiance, weapon_base, weapon_gain)
  band(start): text(start) + "–" + text(start + allegiance_step - 1) + "%"
  bands: "[lesser_allegiance + allegiance_step * step for step in 0..last_step_shown]"

tables:
  blessings:
    title: Blessings
    columns:
      name: Blessing
      rank: Rank
      minimum: {title: Allegiance, unit: "%", formula: 'greater_allegiance if rank == "Priest" else lesser_allegiance'}
      might: {title: Might, type: text}
      reach: Range
      target: Target
      grows: {title: What grows, hidden: true}
      scale: {type: formula, hidden: true}
      text: Effect
    rows:
      - name: Mass (Offensive Power)
        rank: Priest
        might: "2"
        reach: S
        target: "{{ mass_base }}+ individuals"
        grows: Targets
        scale: mass_targets(allegiance)
        text: >-
          Pick one of your cult's offensive powers that has an Overcome attribute, which this blessing shares. It strikes
          as many as {{ mass_base }} targets together, and {{ mass_gain }} more for each full {{ allegiance_step }}% of
          Allegiance over {{ greater_allegiance }}%.
      - name: Shield of (Deity)
        rank: Acolyte
        might: "{{ shield_base }}+"
        reach: S
        target: One individual
        grows: Protection and Resist
        scale: shield_might(allegiance)
        text: >-
          The target gains Protection, and whichever Resist power suits your deity: most often Resist Magic. Each has
          Might {{ shield_base }}, and {{ shield_gain }} more for each full {{ allegiance_step }}% of Allegiance over
          {{ lesser_allegiance }}%.
      - name: Totem of the (Beast)
        rank: Acolyte
        might: "{{ totem_might }}+"
        reach: Self
        target: Yourself
        grows: Protection and Damage Boosting
        scale: totem_bonus(allegiance)
        text: >-
          Become your cult's holy animal, of Medium size at most, with each Trait, sense and natural attack of its kind
          that humans normally lack. Either grow to Large, if the beast exceeds Medium, or take one of its major innate
          powers, such as flight, venom or water breathing. You gain Protection {{ totem_base }}, and its natural weapon
          gains Damage Boosting {{ totem_base }}. Both rise by {{ totem_gain }} for each full {{ allegiance_step }}% of
          Allegiance over {{ lesser_allegiance }}%.
      - name: True Lycanthropy
        rank: Priest
        might: "6+"
        reach: Self
        target: Yourself
        grows: Protection and Damage Boosting
        scale: lycanthropy_bonus(allegiance)
        text: >-
          Take all that Totem of the Wolf gives, with Bite, Smell and Track as its Traits and Powers. You also have
          Immunity to kinetic weapons, though magical damage and elemental attacks hurt you as usual.
      - name: True (Weapon)
        rank: Initiate
        might: "{{ weapon_base }}+"
        reach: Touch
        target: One weapon
        grows: Damage Enhancement
        scale: true_weapon(allegiance)
        text: >-
          One of your deity's cult weapons gains Damage Enhancement {{ weapon_base }}, and {{ weapon_gain }} more for each
          full {{ allegiance_step }}% of Allegiance over {{ lesser_allegiance }}%. Unless it was Ritually dedicated to your
          deity, you must pass an Allegiance roll or nothing happens. Roll at a Penalty if it is holy to an enemy deity.

  scaling:
    title: Blessings by Allegiance
    note: Totem is both Protection and Damage Boosting. True Lycanthropy uses it too. The table stops after {{ last_step_shown | words }} steps, but the blessings go on growing.
    columns:
      allegiance: {title: Allegiance, type: text}
      start: {hidden: true, formula: "[low for low in bands if band(low) == allegiance][0]"}
      mass: {title: Mass targets, formula: mass_targets(start) or none, blank: "—"}
      shield: {title: Shield Might, formula: shield_might(start)}
      totem: {title: Totem, formula: totem_bonus(start)}
      weapon: {title: True Weapon, formula: true_weapon(start)}
    rows: {allegiance: "[band(low) for low in bands]"}
