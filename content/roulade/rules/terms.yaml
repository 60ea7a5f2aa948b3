terms:
  flavor: ROULADE made ready for a particular setting, with its own names for the layers and its own lists of abilities.
  layer: A weight class of abilities. A gap between layers counts for far more than any gap between ratings.
  rating: How good an ability is within its layer, from {{ lowest_rating }} to {{ top_rating }}.
  SPECS: The [five]{= len(specs)} basic abilities that everyone has, which are Smarts, Psyche, Endurance, Celerity and Strength.
  character points: What you spend to build a hero. The game's default layer and tier set how many you have.
  tier: How good the heroes are among others of their layer.
  training: >
    A field that you have studied, to at most {{ top_training }} levels. Each level moves you
    {{ training_shift | words }} column to the left on the action table.
  talent: An inborn gift, worth {{ talent_bonus }} point of rating or of Strain in a narrow kind of action.
  power: An ability that lets you do what no ordinary person can, with a layer and a rating of its own.
  action test: A roll of {{ percentile }} against the chance that the action table gives for your acting value and the opposing value.
  acting value: AV for short. The rating that you use in a test. It picks the row of the action table.
  opposing value:
    meaning: OV for short. The rating or difficulty that stands in your way. It picks the column of the action table.
    avoid: [opposed value]
  effect value: EV for short. The rating behind a blow that has hit.
  resist value:
    meaning: RV for short. The rating that absorbs a blow. Crossed with the effect value, it gives the Strain dealt.
    avoid: [resistance value]
  Strain: Harm of any kind, whether to body, mind or spirit.
  Strain Limit: The Strain that knocks you out. It is the average of your Psyche and Endurance, rounded up.
  Fatigue Threshold: How many turns of hard action you can take before fatigue sets in. It is the sum of your Psyche and Endurance.
  Destiny: The favor that the story still owes a hero. It starts at {{ starting_destiny }}, and is staked to challenge fate or make a last stand.
  Goal: Something that a hero or the party has set out to do. Reaching it restores Destiny.
  action sequence: A scene played in turns, because time or the order of events matters.
  extended action: A job that takes several successful tests to finish.
  turn limit: The turn on which something will happen, whether or not the heroes are ready.
