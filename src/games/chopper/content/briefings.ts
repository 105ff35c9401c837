export interface Briefing {
  readonly title: string;
  /** Shown beside the picture, with the mile that the pilot is at. Miles count from the West Base. */
  readonly aim: string;
  readonly text: string;
}

/** By mission. A mile is one zone. */
export const BRIEFINGS: Readonly<Record<number, Briefing>> = {
  0: {
    title: "Driving Test",
    aim: "Down the helicopter 2 miles east, then land at home.",
    text: "An enemy helicopter lives 2 miles east. Shoot it down, come back, and land in the cave with your gear down.\nYes, we keep the chopper in a cave. The architect has been spoken to. Rise a little, then leave sideways.",
  },
  1: {
    title: "Soft-Boiled",
    aim: "Destroy the helicopter 2 miles east, then get home.",
    text: "There is an enemy helicopter 2 miles east. Destroy it and be home within 60 seconds.\nThe deadline has no military purpose. The General has a bet on with the Navy, and the stake is your parking space.",
  },
  2: {
    title: "Return to Sender",
    aim: "Stop the cruise missile coming from 10 miles east.",
    text: "A cruise missile is 10 miles east and addressed to this building. Meet it on the way and shoot it down.\nIt flies high and it zigzags. Do not be close when it goes off.\nNobody here is worried. We often hold briefings under the table.",
  },
  3: {
    title: "Double Trouble",
    aim: "Destroy the helicopter coming from 5 miles east.",
    text: "The enemy has built a helicopter with TWO guns. Our own scientists call this cheating.\nIt is 5 miles east and coming here. Destroy it. If it reaches the base while you are out, do not expect there to be a base.",
  },
  4: {
    title: "Visiting Hours",
    aim: "Destroy the intelligence building, 4 miles east.",
    text: "The world's most wanted terrorist is touring the enemy's intelligence building, 4 miles east. Destroy it before he gets to the gift shop.\nHe is a master of disguise, so to be safe, get the whole building.",
  },
  5: {
    title: "Surprise Party",
    aim: "Destroy the radar dish, 5 miles east.",
    text: "We are planning a surprise attack for Thursday at ten. The radar dish 5 miles east could spoil it, so destroy the dish.\nIf captured, do not mention Thursday. Or ten. In fact, we should not have told you.",
  },
  6: {
    title: "Handle With Care",
    aim: "Land at the East Base, 12 miles east, then fly back.",
    text: "Take this device to the East Base, 12 miles away, within 120 seconds. Land on the pad, hand it over, and fly back here.\nWhat it does is secret. The ticking is normal. Should the ticking stop, you will not be asked to do anything further.",
  },
  7: {
    title: "Paper Round",
    aim: "Land at the East Base, 12 miles east, and stay.",
    text: "These papers must reach the East Base, across 12 miles of enemy land. Land on its pad and stay there.\nThey are the forms for ordering a fax machine. They cannot be faxed.",
  },
  8: {
    title: "Lost Property",
    aim: "Fetch the capsule (mile 8) on foot. Take it to the East Base.",
    text: "Our spy satellite has dropped its film capsule on low ground 8 miles east. Land, get out, pick it up, and take it on to the EAST Base.\nIt is two pixels wide and cost more than your home town. There is a tank nearby, but it is probably just resting.",
  },
  9: {
    title: "Planning Permission",
    aim: "Destroy the tower at mile 9, west across the sea.",
    text: "Our troops attack at dawn, and they have asked not to be shot at. Destroy the gun tower 3 miles west, across the sea.\nIts lamp lights just before it fires. This is the only courtesy you will receive today.",
  },
  10: {
    title: "Peer Review",
    aim: "Destroy the laboratory, west at mile 8.",
    text: "In a laboratory 4 miles west, enemy scientists are close to finishing a secret weapon. Ours are close to finishing lunch.\nClose the research gap. Use bombs.",
  },
  11: {
    title: "The Lot",
    aim: "Destroy all nine enemy structures.",
    text: "Peace talks have broken down over the seating plan. This is total war. Destroy all nine enemy structures: two towers, a gun, a radar dish and five buildings.\nThe rest of the air force will be right behind you, in spirit. Either pad will rearm you.",
  },
  12: {
    title: "Room With a View",
    aim: "Bomb the tower at mile 9, west across the sea.",
    text: "The enemy tower 3 miles west spoils the view from the General's bath. Worse, the General spoils the view from the tower, and they have complained.\nFly over it and drop something on it. Both sides will thank you.",
  },
  13: {
    title: "Tanks for Nothing",
    aim: "Destroy the tank, west at mile 8.",
    text: "A tank 4 miles west has shot down eleven of our choppers. It is not even an anti-aircraft tank. It is getting embarrassing.\nIt takes a direct hit, or a deep hole. Your eleven predecessors all hovered for a better look.",
  },
  14: {
    title: "Arrivals",
    aim: "Shoot down the plane coming from 9 miles east.",
    text: "A transport plane is 9 miles east, full of bombs and paratroopers, and none of them has a reservation.\nIt flies very high. One good hit will bring it down in the end. Several will bring it down in time.",
  },
  15: {
    title: "Departures",
    aim: "Shoot down the plane, flying west from mile 9.",
    text: "An enemy plane has slipped past us and is 3 miles west, heading for the West Base. Our lookout did see it. He waved.\nCatch it up and shoot it down before anyone over there has to find out about this.",
  },
  16: {
    title: "The Sandwich",
    aim: "Destroy the helicopter (west) and the plane (east).",
    text: "A helicopter is closing from 2 miles west, and a plane from 9 miles east. The General says that we have them exactly where we want them.\nDestroy both. If you leave while the helicopter is alive, it will let itself in.",
  },
  17: {
    title: "Overtaking Lane",
    aim: "Shoot down the cruise missile, flying west from mile 6.",
    text: "A cruise missile is 6 miles west of here and making for the West Base. Overtake it and shoot it down.\nYou would have had more of a head start, but this briefing had to be typed. Why are you still reading?",
  },
  18: {
    title: "A Healthy Glow",
    aim: "Shoot the nuclear missile beyond mile 2, from well away.",
    text: "The cruise missile 6 miles east is nuclear. Shoot it down more than 2 miles from the base, and from as far off as you can: a quarter of the screen should do.\nYou have been issued with full protective equipment. Please return the sunglasses afterwards.",
  },
  19: {
    title: "Excess Baggage",
    aim: "Shoot down the plane coming from 9 miles east, and its load.",
    text: "A plane is 9 miles east with something large hanging under it. It has tracks, a turret and a long gun. Intelligence believes that it may be a piano.\nDestroy the plane. Destroy the piano too, if it starts anything.",
  },
  20: {
    title: "One of Those Days",
    aim: "Destroy the cruise missile and the helicopter, both east.",
    text: "A very fast cruise missile is 6 miles east, and a helicopter is 2 miles east. Destroy both.\nThat is definitely everything. Radar did show a third, plane-shaped blip, but we gave the screen a good wipe and expect it to clear up.",
  },
};
