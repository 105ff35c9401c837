type Debriefing = readonly [alive: string, dead: string];

/** By mission and outcome. */
export const DEBRIEFINGS: Readonly<Record<number, Readonly<Record<string, Debriefing>>>> = {
  1: {
    done: [
      "Helicopter destroyed, and home inside the minute. The Navy has paid up, in herring.",
      "You got the helicopter. The Navy argues that you are late, and in a sense you are.",
    ],
    failed: [
      "The helicopter is fine. You are fine. Everybody has had a lovely flight.",
      "The helicopter lives and you do not. The Navy gets your parking space either way.",
    ],
    late: [
      "Helicopter destroyed, but not in time. There is now a frigate in your parking space.",
      "You destroyed the helicopter, slowly, and yourself, quickly.",
    ],
  },
  2: {
    done: [
      "The missile is destroyed. We have come out from under the table, where we were looking for a pen.",
      "You stopped the missile. We had meant with the gun.",
    ],
    failed: [
      "You did not stop the missile. You did come and tell us so, which was thoughtful.",
      "You did not stop the missile. We shall be along to discuss it with you shortly.",
    ],
  },
  3: {
    done: [
      "The two-gun helicopter is scrap. The enemy is said to be working on a bold new number.",
      "The helicopter is destroyed and so are you. We are calling it a draw.",
    ],
    failed: [
      "The helicopter is still out there, with both of its guns and none of your bullets.",
      "The helicopter survived you. It turns out that two is more than one.",
    ],
  },
  4: {
    done: [
      "The building is destroyed, and the terrorist is now at large over a wide area.",
      "You destroyed the building. The terrorist and you are being sorted into piles.",
    ],
    failed: [
      "The building stands. The terrorist enjoyed his tour and bought a tea towel.",
      "The building stands. The terrorist was told that you were part of the display.",
    ],
  },
  5: {
    done: [
      "The radar is destroyed. The enemy suspects nothing, apart from why we did that.",
      "The radar is destroyed, and you have kept our secret better than we dared hope.",
    ],
    failed: [
      "The radar still works. The enemy has rung to ask if we could make it Friday.",
      "The radar still works. It got an excellent track of you, all the way down.",
    ],
  },
  6: {
    done: [
      "The device arrived in time. It is an egg timer. The egg was perfect.",
      "The device was delivered. The courier was marked as damaged in transit.",
    ],
    failed: [
      "You have brought the device back. Here. Still ticking. Please stand further away.",
      "The device never arrived. We have left the East Base a card saying that they were out.",
    ],
    late: [
      "The device arrived late. It is an egg timer. The egg has been added to the armoury.",
      "The device was late, and now so are you.",
    ],
  },
  7: {
    done: [
      "The papers were delivered. They are the wrong forms, but that is another war.",
      "You very nearly delivered the papers. Some of them are still coming down.",
    ],
    failed: [
      "You have delivered the papers to the people who gave them to you.",
      "The papers are lost. To report this we need a form, which you were carrying.",
    ],
  },
  8: {
    done: [
      "The capsule is safe. The film holds 36 superb pictures of the lens cap.",
      "You found the capsule. Now somebody has to find you.",
    ],
    failed: [
      "You came back without the capsule. Did you try where you last had it?",
      "No capsule, no chopper, no pilot. The list of lost property is going the wrong way.",
    ],
    wrongBase: [
      "You brought the capsule to the WEST Base. It was in capitals. We shall have to post it.",
      "You found the capsule, and it will be the second thing that we look for.",
    ],
  },
  9: {
    done: [
      "The tower is down. The troops have signed a card, and are looking for a new excuse.",
      "The tower is down. The troops will wipe their feet before advancing over you.",
    ],
    failed: [
      "The tower is still up. The troops have remembered a prior engagement.",
      "The tower is still up. That was what the little lamp meant.",
    ],
  },
  10: {
    done: [
      "The laboratory is destroyed. Their findings have been widely circulated.",
      "The laboratory is destroyed. You will be thanked in a footnote.",
    ],
    failed: [
      "The laboratory still stands. Our scientists are so worried that they skipped pudding.",
      "The laboratory still stands, and thanks you for the samples.",
    ],
  },
  11: {
    done: [
      "All nine structures are destroyed. The enemy would surrender, but has nowhere to plug in a phone.",
      "All nine structures are destroyed. Your statue will be the tallest thing for miles.",
    ],
    most: [
      "Most of the nine are destroyed. We did say total war. This is subtotal war.",
      "You destroyed most of the nine. You will get most of a statue.",
    ],
    some: [
      "You destroyed some of the nine. The enemy has had to share desks.",
      "You destroyed some of the nine. You will get a bench.",
    ],
    few: [
      "You destroyed a token amount. The enemy has put it down to subsidence.",
      "You destroyed next to nothing. You will get a coat peg.",
    ],
    failed: [
      "Nine targets, and you missed them all. The enemy has nominated you for a peace prize.",
      "Total war, and the only thing totalled was you.",
    ],
  },
  12: {
    done: [
      "The tower is gone. Its crew were seen walking home, weeping with gratitude.",
      "The tower is gone. The General will think of you whenever he pulls the plug.",
    ],
    failed: [
      "The tower is still there. The General has been forced to buy a curtain.",
      "The tower is still there. When we said to drop something, we did not mean yourself.",
    ],
  },
  13: {
    done: [
      "The tank is destroyed. That makes it eleven-one, and the momentum is with us.",
      "The tank is destroyed. Final score: twelve-one.",
    ],
    failed: [
      "The tank is unharmed. It has asked whether we could send somebody else.",
      "Twelve. The tank has run out of room for the little stickers.",
    ],
  },
  14: {
    done: [
      "The plane is down. Its passengers may be entitled to compensation.",
      "The plane is down. You were on the same departures board.",
    ],
    failed: [
      "You did not stop the plane. It is the only flight this year to have run on time.",
      "You did not stop the plane. The passengers on the left had a good view of you.",
    ],
    tooLate: [
      "You got the plane, just after it got the West Base. The order of these things matters.",
      "The plane, the West Base and you are all down. Did you miss anything?",
    ],
  },
  15: {
    done: [
      "You caught the plane. The West Base need never know. The lookout waved at you too.",
      "You caught the plane, and then the ground caught you.",
    ],
    failed: [
      "You missed the plane. Next time, arrive two hours before departure.",
      "You missed the plane, but not the planet.",
    ],
    tooLate: [
      "The plane is down, but so is the West Base. We think that they may have noticed.",
      "You got the plane too late, but at least you will not have to explain.",
    ],
  },
  16: {
    done: [
      "Plane and helicopter both destroyed. The General is writing up his brilliant trap.",
      "Plane and helicopter both destroyed. The filling did not survive the sandwich.",
    ],
    helicopterLeft: [
      "The plane is down but the helicopter is not. It is now an open sandwich.",
      "You got the plane. The helicopter is coming to the funeral.",
    ],
    helicopterOnly: [
      "You got the helicopter and forgot the plane. It was the big one, with the bombs.",
      "You got the helicopter, but not the plane, and not home.",
    ],
    failed: [
      "Two targets, coming straight at you, and you got neither. Were you in?",
      "Neither target was destroyed. They met in the middle, which was you.",
    ],
  },
  17: {
    done: [
      "You overtook a cruise missile and shot it. You did not signal, but we will let that go.",
      "You caught the missile. We should have said what to do next.",
    ],
    failed: [
      "The missile won the race. You have been awarded second place.",
      "You did not stop the missile, and you did not finish the race.",
    ],
  },
  18: {
    done: [
      "The missile went off at a safe distance. You still have the usual number of everything.",
      "The missile is destroyed. We are keeping the deposit on the sunglasses.",
    ],
    pilotGlows: [
      "The missile is destroyed, but you were too close. You will never fly again. The coastguard has a post for you, on a rock.",
      "The missile is destroyed. Your headstone will not need floodlights.",
    ],
    baseGlows: [
      "The missile went off too near the base, and all who land there are grounded for life. The canteen lettuce has asked for a lawyer.",
      "The missile went off too near the base. You are well out of it.",
    ],
    failed: [
      "You did not stop the nuclear missile. Do not bother hanging up your coat.",
      "You did not stop the nuclear missile. You have merely beaten the rush.",
    ],
  },
  19: {
    done: [
      "The plane is down. The piano is still out there, and has taken a village.",
      "The plane is down. Intelligence believes that you may be resting.",
    ],
    tankToo: [
      "Plane and load both destroyed. It was a tank. Intelligence asks if you are sure, as it made a lovely chord.",
      "Plane, piano and pilot all destroyed. It was quite a finale.",
    ],
    failed: [
      "The plane was not stopped. Intelligence has gone to ask the piano for a tune.",
      "The plane was not stopped. You are the first pilot to be shot down by a piano.",
    ],
  },
  20: {
    done: [
      "Missile and helicopter both destroyed. If you saw a plane, it was a smudge.",
      "Missile and helicopter both destroyed. Take the rest of the day off.",
    ],
    helicopterLeft: [
      "The missile is destroyed. The helicopter followed you home, and no, you cannot keep it.",
      "You stopped the missile. The helicopter is telling everyone that it stopped you.",
    ],
    helicopterOnly: [
      "You got the helicopter and left the missile. Let us talk about priorities. Quickly.",
      "You got the helicopter but not the missile. We shall all be with you in a moment.",
    ],
    failed: [
      "You destroyed neither. On the bright side, there was a bright side, and it was the missile.",
      "You destroyed neither, and died. It really was one of those days.",
    ],
  },
};

export const BASE_LOST = {
  dead: "The headquarters is destroyed and you are dead. There is nobody left to write this, or to read it.",
  inquiry: "The headquarters is destroyed. An inquiry has met in what used to be the car park.",
  executed: "It finds that you did it. You were shot at dawn, which was brought forward specially.",
  cleared: (culprit: string): string =>
    `It blames the ${culprit}, which did not turn up to defend itself. You are cleared.`,
  fled: "The West Base is destroyed. You were at the other end of the map at the time, which has been noticed.",
};

export const PRACTICE_ENDINGS = {
  passed: "You have passed. You took off, blew something up and landed, which makes you our most experienced pilot.",
  hangar:
    "You crashed indoors. Next time rise only a little, level off, and slide out east under the lip of the cave. Then climb.",
  again: "Not quite. The idea is that their helicopter ends up in pieces and ours ends up in the cave. Do try again.",
};
