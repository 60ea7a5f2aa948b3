tables:
  specs:
    title: SPECS
    columns:
      name: SPECS
      place: {title: Place, hidden: true}
      text: What it measures
    rows:
      - {name: Smarts, place: 0, text: "How well you reason, how much you know and how much you notice. Nearly every mental task calls on it, and it lets you slip a mental power."}
      - {name: Psyche, place: 1, text: "Your nerve, your will and your presence. Use it to sway other people and to bear an assault on your mind."}
      - {name: Endurance, place: 2, text: "How much hardship your body can soak up. Most harm is resisted with it."}
      - {name: Celerity, place: 3, text: "Speed, balance and a steady hand. It covers many feats of the body, lands blows, dodges them and decides who goes first."}
      - {name: Strength, place: 4, text: "Sheer muscle. It lifts, bends and breaks, and it sets how hard you hit at close quarters."}

  training:
    title: Training
    columns:
      name: Training
      specify: {title: Specify, type: flag, hidden: true}
      text: What it covers
    rows:
      - {name: Arcana, text: "Deep reading in magic, religion and the uncanny."}
      - {name: Artist, specify: true, text: "*Specify.* Making art, in images or in writing. Name your medium."}
      - {name: Athletics, text: "Running, leaping and the rest, drilled to the standard of a professional or an Olympian."}
      - {name: Computer, text: "Writing programs, breaking into systems and getting the best from any machine with a keyboard."}
      - {name: Firearms, text: "Shooting, with any sort of gun."}
      - {name: Investigation, text: "Reading a crime scene, questioning a suspect and spotting what others overlook."}
      - {name: Manipulation, text: "Lies, flattery and leverage: talking people into things."}
      - {name: Melee, text: "Fighting with a weapon in hand, whether dagger, sword or something stranger."}
      - {name: Performance, specify: true, text: "*Specify.* Holding an audience. Name your art, such as dancing, singing or speaking."}
      - {name: Piloting, specify: true, text: "*Specify.* Handling one class of vehicle: cars, say, or boats, tanks, mecha or starships."}
      - {name: Repair, specify: true, text: "*Specify.* Mending one sort of machinery or circuitry, for instance computers, electronics or vehicles."}
      - {name: Research, text: "Digging facts out of libraries, archives and databases."}
      - {name: Science, specify: true, text: "*Specify.* One discipline, which might be astrophysics, biology or xenotherology."}
      - {name: Security, text: "Alarms, locks and traps: how to set them and how to beat them."}
      - {name: Stealth, text: "Getting about unseen and unheard."}
      - {name: Survival, text: "Staying alive in the wild, or anywhere else that is trying to kill you."}
      - {name: Unarmed, text: "Fighting with no weapon, as a boxer, a wrestler or a martial artist."}

  talents:
    title: Talents
    columns:
      name: Talent
      base: {title: SPECS, from: specs}
      text: Effect
    rows:
      - {name: Attractive, base: Psyche, text: "Heads turn when you walk in. Psyche is {{ talent_bonus | signed }} whenever you get by on charm."}
      - {name: Crack Shot, base: Celerity, text: "You put a shot exactly where it hurts. Your ranged weapons deal {{ talent_bonus | signed }} Strain."}
      - {name: Dim Mak, base: Strength, text: "Your bare hands can kill. Your unarmed blows deal {{ talent_bonus | signed }} Strain."}
      - {name: Direction Sense, base: Smarts, text: "You always know which way is north. Smarts is {{ talent_bonus | signed }} to find your way with no compass or other instrument."}
      - {name: Eidetic Memory, base: Smarts, text: "You forget nothing. Smarts is {{ talent_bonus | signed }} to call something to mind."}
      - {name: Focused Mind, base: Smarts, text: "Your thoughts offer an intruder no handhold. Smarts is {{ talent_bonus | signed }} to avoid a psychic attack."}
      - {name: Martial Reflexes, base: Celerity, text: "You duck before you know why. Celerity is {{ talent_bonus | signed }} to avoid a blow at close quarters."}
      - {name: Natural Armor, base: Endurance, text: "Your skin is as tough as a boot. Physical harm deals you {{ talent_bonus }} less Strain."}
      - {name: Night Vision, base: Smarts, text: "A little starlight is all you need. Smarts is {{ talent_bonus | signed }} to make things out in darkness."}
      - {name: Thick Fur, base: Endurance, text: "You grow your own winter coat. Endurance is {{ talent_bonus | signed }} against cold."}
      - {name: Vorpal Blade, base: Strength, text: "Every cut of yours bites deep. Your melee weapons deal {{ talent_bonus | signed }} Strain."}

  powers:
    title: Powers
    columns:
      name: Power
      text: Effect
      examples: Examples
      factor: {title: Price factor, type: formula, hidden: true}
    rows:
      - name: Afflict
        text: >-
          You leave a hurt that goes on hurting. The victim first tests to resist, with your rating as the opposing
          value. If that fails, share the rating out among the coming turns; on each, that turn's share is an effect
          value on the Strain Table.
        examples: Venomous Bite, Pyrokinesis, Induce Madness
      - name: Alter
        text: >-
          You change what a thing, or a person, is like. Someone who fights the change tests against your rating.
          To change an object, test your rating against a difficulty that suits it.
        examples: Healing, Transmutation, Flesh-to-Stone
      - name: Attack
        text: You hurt someone directly. Use the rating twice, first as the acting value to hit and then as the effect value for Strain.
        examples: Claws, Energy Blast, Rocket Punch
      - name: Command
        text: Some force of nature does as you say. Test the rating to make it obey. If you turn it on someone, the rating is the effect value too.
        examples: Weather Mastery, Mind Control, Magnetism
      - name: Conceal
        text: You drop out of other people's senses. Anyone trying to find you tests against your rating.
        examples: Invisibility, Mind Blank, Silence
      - name: Create
        text: You call an object, a substance or a force into being where there was none.
        examples: Call Storm, Create Food and Drink, Weapon Pocket
      - name: Defense
        text: You turn attacks aside before they land. Attackers face this rating as the opposing value when they roll to hit you.
        examples: Energy Shield, Super-speed Dodge, Clairvoyance
      - name: Empower
        text: You lend your might to a friend. For one sort of action, an ally may put your rating in place of their own.
        examples: Bardic Song, Healing Boost, Lend Strength
      - name: Perceive
        text: You have a sense that others lack. Test the rating when you use it, and when a subject tries to shut you out, as a mind may shut out a telepath.
        examples: Telepathy, Infra-vision, Supersonic Hearing
      - name: Project
        text: >-
          You put on a show that fools or dazzles. An onlooker tests against your rating to see the truth. Or test
          the rating yourself, against a difficulty that grows with the scale and detail of the display.
        examples: Conceal Object, Fireworks, Illusory Enemy
      - name: Resistance
        text: Blows land on you and do little. Against the kinds of Strain that this power covers, its rating is your resist value.
        examples: Invulnerability, Armor Plating, Mental Ward
      - name: Restrain
        text: You grab, bind or hobble a foe. Test the rating to catch them. They test against it to break free.
        examples: Web-shooting, Tentacles, Psychoparalysis
      - name: Split
        text: You act or attack several times in a turn. Share the rating out among those actions. Each uses its share as both acting value and effect value.
        examples: Split Image, Super-speed Attack, Extra Limbs
      - name: Summon
        text: You call up a helper, all of whose SPECS equal the rating. For several helpers, share the rating out among them.
        examples: Clone Self, Summon Monster, Robot Drones
      - name: Transform
        text: Choose whether this power reshapes you or other people. While the new shape lasts, its wearer uses the power's rating in place of their own.
        examples: Lycanthropy, Ghostly Form, Mecha Mode
      - name: Travel
        text: You get about in a way that nature never meant. Any test that the journey calls for has the rating as its acting value.
        examples: Flight, Wall Climbing, Teleportation
      - name: Weaken
        text: You sap one of a victim's abilities. To take that sort of action at all, they must pass a test against your rating.
        examples: Cloud Mind, Dampen Power, Drain Strength
      - name: Meta-power
        factor: meta_factor
        text: >-
          You make up short-lived powers as you need them, each rated no higher than this one. It costs
          {{ meta_factor | times }} the price of a power. It must have a limitation, which earns no discount.
        examples: Sorcery, Inventive Genius, Magic Ring
      - name: Limited meta-power
        factor: limited_meta_factor
        text: >-
          You know a fixed list of sub-powers, no more of them than your rating. It needs the GM's consent and costs
          {{ limited_meta_factor | times }} the price of a power. It must have a limitation, which earns no discount.
        examples: A Book of Set Spells

  limitations:
    title: Limitations
    columns: {name: Limitation, text: Effect}
    rows:
      - {name: Built, text: "You must first assemble a device or work up an incantation, spending an hour for each point of rating. That gives you one use for each point, and then you start over."}
      - {name: Channeled, text: "Nothing happens until you have given the power your whole attention for as many turns as it has points of rating."}
      - {name: Drain, text: "The rating drops by {{ drain_loss }} after every use. It comes back with downtime or a rest period."}
      - {name: Fatiguing, text: "Choose Endurance or Psyche. With every use, test it against the power's rating, and take {{ fatigue_strain }} Strain if you fail."}
      - {name: Fuel, text: "Name an element or a material. When there is none at hand, you have no power."}
      - {name: Limited, text: "You have one use for each point of rating. Downtime or a rest period gives them back."}
      - {name: Rules, text: "The power comes with terms. Break them in the least particular and it will not answer."}
      - {name: Touch, text: "You have to be touching whoever or whatever you use it on."}
      - {name: Weakness, text: "Name an element, a material or a kind of target. The power does nothing to it."}
      - {name: Willful, text: "The power fights you. Each time, test Psyche against its rating; fail, and nothing comes."}
