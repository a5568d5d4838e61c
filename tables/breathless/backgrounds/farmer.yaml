Farmer:
  leans: [force, aim, craft]
  tables:
    starting-items:
      - Pitchfork
      - Double-barrelled shotgun
      - Billhook
      - Bolt gun
    habits:
      - You shut every gate and door behind you, even when running.
      - You forecast the weather by your knee, and it is never good for something.
      - You move people along with spread arms and small clicking noises.
      - You mend everything with the same length of orange twine, and ask for it back.
      - You lean on something and stare into the distance before answering any question.
    memories:
      - text: A lamb given up for dead, standing up in the warming oven.
        tags: [animals]
      - The last trailer of barley under cover, and the first drop of rain on your neck.
      - Steering the tractor from your grandfather’s lap, and the wobble that grew there all summer.
      - text: Your forehead against a cow’s warm side, on the morning after the funeral.
        tags: [grief, animals]
      - Neighbours’ headlights coming up the lane, unasked, the harvest you broke your leg.
    drives:
      - Get the seed sewn into your coat to safe ground before spring.
      - Find enough willing hands to take the farm back.
      - Count this lot your flock, and bring in every stray.
      - Make city people see that the tins will run out.
      - text: Someone drove your herd into this city. Find who has been eating well.
        tags: [animals]
    secrets:
      - text: Your family is in the barn. You still mean to go back and feed them.
        tags: [grief]
      - You shot a man for taking turnips, and put it down to the dead.
      - text: Your cattle forgot their way to the parlour that spring. You sold them for meat anyway.
        tags: [animals]
      - You ate the seed that a whole settlement trusted you to fetch.
      - text: You let a full silo rot, sooner than share it with starving neighbours.
        tags: [starvation]
    moments:
      - text: A stray goose marches up, and will obey only ${pc}. It could be a watchdog, a handsome bribe, or a decoy that the dead will follow anywhere.
        tags: [animals]
      - Outside, a few of the dead are bunching just like bullocks. With spread arms and no sudden moves, ${pc} can drive them into any street or yard.
      - ${pc} notices bean seedlings sprouting from a crack. Someone’s hidden store is leaking. ${pc.they find} it in a minute, and can tell how lately its owner called.
