terms:
  AM roll: >
    The roll for every test. Spend your highest dice to beat the resistance, and read your FX from the best die left.
  resistance: Res for short. The number that your dice must beat before any of them has an effect.
  FX: >
    Your effect, which is the highest die in the pool after it has activated. A test succeeds on FX {{ least_success }} or more.
  Build: What a robot was made to do, rated from {{ min_rating }} to {{ max_build }} dice. Every pool starts with a Build.
  energy cell:
    meaning: >
      EC for short. A share of the day's power, spent on shields, motors or a tool. A new robot has {{ starting_ec }}.
    avoid: [power cell]
  Henon Phase shields: HP for short. They cancel damage point for point, and are as strong as the cells that you feed them.
  motors: MO for short. How far you can move in a round, at about {{ feet_per_mo }} feet to the point.
  backup circuit: >
    BC for short. You mark a circuit when damage gets past your shields, and each mark adds {{ static_per_circuit }}
    Static die to your tests.
  Static dice: SD for short. Dice of interference, each of which costs you either an ordinary die or some damage.
  boost: An edge that the Ref grants, worth {{ boost_dice | words }} more blue die on a test. A boost from an ally is an assist.
  Skill module: A skill in the form of hardware. It adds its dice to any test that it suits.
  long rest: The part of each day that you spend shut down, while your energy cells refill.
  scrapped: Ruined for good, by damage that neither shields nor a backup circuit could take.
  Ref:
    meaning: The referee, who describes the ruins, plays whatever lives there and calls for tests.
    avoid: [game master, GM]
