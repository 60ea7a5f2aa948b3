values:
  core_base: 2
  core_least_added: 1
  genteel_from_class: 7
  common_up_to_class: 4
  starting_programs: 9
  new_program_level: 0
  starting_program_cap: 5
  program_cap: 10
  levels_per_memory: 2
  level_cost: 1              # in Design Points
  extra_program_cost: 1      # in levels, as are the next three
  specialty_cost: 1
  second_rapier_cost: 2
  reorder_cost: 1
  specialty_step: 1
  creative_tn_step: 3
  disguise_difficulty: 1
  disguise_specialty_tn: 1
  riding_carriage_dice: -2
  riding_farrier_dice: -3
  weakest_trait: 1
  strongest_trait: 3

formulas:
  free_levels(memory): levels_per_memory * memory
  program_dice(level, core_level): level + core_level
  # `place` is 1 for the first specialty.
  specialty_level(level, place): level - specialty_step * (place - 1)

tables:
  programs:
    title: Programs
    columns:
      name: Program
      core: Core
      max_inspiration: {title: Most Inspiration, type: number, hidden: true}
      harder_inspiration: {title: Most Inspiration when harder, type: number, hidden: true}
      inspiration_limit:
        title: Inspiration limit
        type: text
        formula: >-
          "None" if max_inspiration == 0
          else text(max_inspiration) + ("/" + text(harder_inspiration) if harder_inspiration else "")
      creative: {title: Creative, type: flag, hidden: true}
      specialized: {title: Needs a specialty, type: flag, hidden: true}
      text: {title: Description, type: text}
      sensitive: {title: Sensitive to, type: text}
      specialties: {title: Specialties, type: text}
    rows:
      - name: Academics
        core: Mental
        max_inspiration: 3
        specialized: true
        specialties: History, Mathematics, Astronomy, Philosophy, Botany, Zoology or another field
        text: >-
          Book learning, of the kind that passes for conversation in polite company. Some of its science is out of
          date on purpose.
      - name: Administration
        core: Mental
        max_inspiration: 3
        text: >-
          The bureaucrat's art of schedules and arrangements, for an ordinary Tuesday or a royal wedding.
      - name: Artistry
        core: Mental
        max_inspiration: 3
        creative: true
        specialized: true
        sensitive: Fine Motor (sometimes)
        specialties: Painting, Sculpture, Carving or another art
        text: >-
          Designing and making things of beauty. An ordinary robot works to a formula. A Spark can be original, and
          may find that only other Sparks care for the result. Each Inspiration spent on it gives
          {{ creative_tn_step }} points of TN.
      - name: Athletics
        core: Physical
        max_inspiration: 4
        sensitive: Balance
        text: Running, jumping, climbing, and every stunt that involves a chandelier.
      - name: Boating
        core: Physical
        max_inspiration: 3
        text: Handling small craft that float on real water. For Grav Ships, see Sailing.
      - name: Brawling
        core: Physical
        max_inspiration: 4
        text: >-
          Wrestling and fisticuffs, and fighting with a cudgel, a stool or whatever else comes to hand.
      - name: Carousing
        core: Social
        max_inspiration: 4
        harder_inspiration: 2
        sensitive: Appearance (reversed)
        text: >-
          Loud parties and good fellowship, seldom welcome in a salon. Rough looks help here: your Appearance penalty
          counts as a bonus. The Inspiration limit is {{ max_inspiration }} with a Common Core and
          {{ harder_inspiration }} with a Genteel one.
      - name: Command
        core: Social
        max_inspiration: 3
        specialized: true
        sensitive: Voice
        specialties: Pirates, Soldiers, King's Guard, Clerks and Bureaucrats, Laborers or other underlings
        text: >-
          Giving orders that are obeyed. Its Successes can buy Dramatic Control over subordinates who have not
          Sparked.
      - name: Compose
        core: Mental
        max_inspiration: 3
        creative: true
        specialized: true
        specialties: Music, Poetry, Prose, Speeches, Choreography or another form
        text: >-
          Devising works to be read, played or performed. Most robots turn them out by rote; a Spark can write
          something new, perhaps for an audience of Sparks alone. Each Inspiration spent on it gives
          {{ creative_tn_step }} points of TN.
      - name: Conceal
        core: Mental
        max_inspiration: 4
        text: >-
          Keeping things from notice: a letter in a bedchamber, a knife in a sleeve, a gun emplacement under branches.
          To hide yourself, use Sneak.
      - name: Craft
        core: Mental
        max_inspiration: 3
        harder_inspiration: 2
        specialized: true
        sensitive: Fine Motor (sometimes)
        specialties: Carpenter, Tailor, Farmer, Chef, Smith, Construction, Shipwright or another trade
        text: >-
          An artisan's skill at making useful goods. The Inspiration limit is {{ max_inspiration }} for a basic craft
          and {{ harder_inspiration }} for an advanced one.
      - name: Dancing
        core: Physical
        max_inspiration: 4
        harder_inspiration: 2
        specialized: true
        sensitive: Balance
        specialties: Court (the usual choice), Folk, Exotic, Gypsy or another style
        text: >-
          The steps and figures of the dance floor. Dancing for an audience is Perform. The Inspiration limit is
          {{ max_inspiration }} in free style and {{ harder_inspiration }} in a formal dance.
      - name: Dirty Tricks
        core: Mental
        max_inspiration: 4
        text: All the small, shabby cheats that win a duel and lose a reputation.
      - name: Disguise
        core: Social
        max_inspiration: 3
        sensitive: Appearance, Voice (special)
        specialties: >-
          Optional. A favorite disguise, such as an old beggar woman, gets {{ disguise_specialty_tn | signed }} TN,
          but every other then loses dice as an additional specialty does
        text: >-
          Making yourself hard to recognize. Passing for a particular robot is far harder, above all across Classes,
          and lends you none of its abilities. Each Type by which your body or voice differs from the part adds
          {{ disguise_difficulty }} Difficulty.
      - name: Drive Carriage
        core: Physical
        max_inspiration: 3
        text: >-
          Driving grav carriages, carts and the like. It serves as a Related Program for Mechanics (Farrier), and
          Riding serves as one for it.
      - name: Etiquette
        core: Social
        max_inspiration: 4
        harder_inspiration: 2
        specialized: true
        sensitive: Appearance, Voice (Genteel)
        specialties: >-
          First Genteel or Common, to match your Core Social; then the other, or Soldiery, Banditry, Foreign or any
          narrower circle
        text: >-
          How to behave. *Genteel*, in which your voice counts only if you speak, covers the manners and precedence of court, and what is due to betters, equals and
          inferiors. *Common* is simpler, though as easy to give offense in; gentry need it to meet commoners on level
          terms. The Inspiration limit is {{ max_inspiration }} in the manners of your own Core Social, and otherwise
          {{ harder_inspiration }}.
      - name: Familiarity
        core: Mental
        max_inspiration: 3
        specialized: true
        specialties: The Warrens, the Palace, the West Wood or another area
        text: >-
          An insider's knowledge of one place: its past, its byways and who matters there. Core Mental already tells
          you what anyone in your role would know. The smaller the place, the finer the detail.
      - name: Fashion
        core: Social
        max_inspiration: 3
        sensitive: Appearance (to wear it)
        specialties: Auvernais Court Fashion, unless you name another, such as Foreign
        text: >-
          Knowing the mode, judging it and, above all, carrying it off. Court styles are programmed to change, and
          this keeps you abreast of them.
      - name: Fencing
        core: Physical
        max_inspiration: 3
        specialized: true
        specialties: Rapier, Cutlass, Long Sword, Pole Arm, Mass Weapon, Dagger
        text: Attack and defense with a weapon in hand, from the sonic rapier to the pike.
      - name: Firearms
        core: Physical
        max_inspiration: 4
        specialized: true
        specialties: Musket, Pistol, Cannon
        text: >-
          Firing and looking after the energy and EMP weapons that Auvernais dresses up as antique guns.
      - name: Gaming
        core: Mental
        max_inspiration: 4
        specialized: true
        specialties: Cards, Dice, Chess or another game
        text: Play at the gambling table, or over a board of chess or draughts.
      - name: Host(ess)
        core: Social
        max_inspiration: 3
        text: >-
          Half the politics and most of the trysts in Auvernais happen in salons, and no salon happens by accident. A
          guest gets by on Etiquette. With this you plan the evening, choosing guests, wines, diversions, topics and
          introductions, and can read the design behind someone else's.
      - name: Intimidate
        core: Social
        max_inspiration: 4
        text: >-
          Cowing weaker wills by menace or muscle, with none of Persuasion's tact or Command's authority. Its
          Successes can buy Dramatic Control over the victim.
      - name: Intrigue
        core: Mental
        max_inspiration: 4
        text: >-
          Spying, scheming, ciphers, assignations, listening at doors, and coaxing out secrets unnoticed. The Tapestry
          expects all of it at court.
      - name: Labor
        core: Physical
        max_inspiration: 4
        harder_inspiration: 2
        sensitive: Appearance (reversed)
        text: >-
          Fetching, hauling and scrubbing: the lot of the humble robots who keep Auvernais running. Your Appearance
          penalty counts as a bonus. The Inspiration limit is {{ max_inspiration }} with a Common Core and
          {{ harder_inspiration }} with a Genteel one.
      - name: Mechanics
        core: Mental
        max_inspiration: 2
        specialized: true
        sensitive: Fine Motor
        specialties: General Machinery, Lock Picking, Farrier (mechanical horses), Robot Repair, Grav Engines
        text: >-
          Servicing and mending machines and electrical devices. Maintenance robots have it, as do artisans who work
          with machinery, the odd burglar and many a trooper. For simple Farrier work, Riding and Drive Carriage are
          Related Programs.
      - name: Navigation
        core: Mental
        max_inspiration: 3
        text: >-
          Drawing sea charts, and setting a course by chart and instrument. It was mere theater until the satellites
          failed. Now nothing else will bring a ship safely to port.
      - name: Observation
        core: Mental
        max_inspiration: 4
        text: The watchfulness built into sentries, scouts and explorers.
      - name: Offhand Fighting
        core: Physical
        max_inspiration: 2
        specialized: true
        specialties: >-
          Dagger, Buckler, Cloak, Arming Glove, or Second Rapier, which costs {{ second_rapier_cost }} to add instead
          of {{ specialty_cost }}
        text: >-
          Fighting with something in your other hand. On your turn, or in an opposed roll, you may spend an Action
          Point for a second attack or defense roll.
      - name: Oration
        core: Social
        max_inspiration: 4
        specialized: true
        sensitive: Voice, at times Appearance
        specialties: Debate, Make Conversation, Rally the Troops, Speech Making, Story Telling, Witty Banter
        text: Talk that convinces, charms or stirs the blood, along with wordplay and the verbal duel.
      - name: Orienteering
        core: Mental
        max_inspiration: 3
        text: >-
          Mapping the land and finding a way across it, roads or no roads. Like Navigation, it began as a show and
          became a necessity.
      - name: Perform
        core: Social
        max_inspiration: 3
        specialized: true
        sensitive: Any, by specialty
        specialties: Singing, Dancing, an instrument, Juggling, Acting or another act
        text: >-
          Entertaining an audience. Pleasing the house is the heart of it, so even a juggler draws on Core Social.
      - name: Persuasion
        core: Social
        max_inspiration: 4
        specialized: true
        sensitive: Appearance, Voice (often)
        specialties: Haggle, Negotiation, Cajole, Seduce, Trickery or another approach
        text: Bringing another robot around to your view, by fair means or otherwise. Looks count in most attempts.
      - name: Profession
        core: Mental
        max_inspiration: 3
        specialized: true
        sensitive: Fine Motor, Appearance or Voice, by post
        specialties: >-
          Butler, Steward, Housekeeping, Valet, Coiffeur, Attaché, Agent (a proxy), Lady-in-Waiting, Shopkeeper,
          Bartender, Landlord, Gamekeeper or another post
        text: The duties of a post or calling. Craft makes goods; Profession renders services.
      - name: Programming
        core: Mental
        max_inspiration: 0
        text: >-
          Erasing a robot's Programs, or installing one from a copy of the level wanted. Personality Traits can be
          written only from stock templates, and the means of altering a core, its thinking or its Self Awareness is
          lost. No Inspiration Roll can stand in for it, and players' robots should seldom have it.
      - name: Riding
        core: Physical
        max_inspiration: 4
        sensitive: Balance
        specialties: >-
          Drive Carriage at {{ riding_carriage_dice | signed }}, Farrier at {{ riding_farrier_dice | signed }}
        text: >-
          Sitting a mechanical horse, and its everyday upkeep. It serves as a Related Program for Drive Carriage and
          for simple Mechanics (Farrier).
      - name: Sailing
        core: Mental
        max_inspiration: 3
        sensitive: Balance (for sea legs)
        text: Working and maintaining a Grav Ship of any size.
      - name: Sleight of Hand
        core: Physical
        max_inspiration: 3
        sensitive: Fine Motor
        text: Palming, conjuring, and anything else that depends on fingers outrunning eyes.
      - name: Sneak
        core: Physical
        max_inspiration: 3
        sensitive: Balance (on the move)
        text: Getting out of sight, staying there, and moving without a sound.
      - name: Strategy
        core: Mental
        max_inspiration: 3
        specialized: true
        specialties: Dueling, Field Army, Sieges, Naval, Boarding Parties, Raids, Ambushes
        text: >-
          Laying plans. As a rule you Test it beforehand, and roll its Successes over as bonus dice when the plan is
          carried out.
      - name: Tracking
        core: Mental
        max_inspiration: 3
        text: Reading a trail to learn who has passed, and following it until you find them.
      - name: Wilderness Lore
        core: Mental
        max_inspiration: 3
        specialized: true
        specialties: Forest, Mountain, Riverine or Oceanic; other terrains are rare in Auvernais
        text: >-
          Plants, beasts, rocks, weather and the lie of the land, and how to keep a human alive among them, which once
          mattered a great deal. It goes well with Familiarity.

cards:
  programs:
    title: Program
    from: programs
    subtitle: "Core {{ core }}"
    stats: [inspiration_limit]
    back: true
