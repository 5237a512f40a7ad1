// While walking, a thumb on the left is a stick and one on the right looks. On the map and in the
// menu a finger is the pointer. Two of them pinch, on the map and in the overhead view.
import { call, listen, show, state } from './program.js';
import { canvas, point } from './surface.js';

const STICK_REACH = 48; // points, for walking at full speed
const RUNNING_REACH = 1.6 * STICK_REACH;
const LOOK_SPEED = 2.6; // times a mouse's
const PINCH_STEP = 1.5; // the change of spread that doubles or halves the map
const SLOP = 10; // points that one finger of a pinch may move before the other lands
const LONGEST_TAP = 300; // milliseconds

const stick = document.getElementById('stick');
const fingers = new Map(); // by pointerId: { gesture, first, from, at }

const others = (finger) => [...fingers.values()].filter((each) => each !== finger);
const offset = (from, to) => [to.clientX - from.clientX, to.clientY - from.clientY];

const walking = {
  begin({ at }) {
    stick.className = 'held';
    stick.style.translate = `${at.clientX}px ${at.clientY}px`;
  },
  move({ from, at }) {
    const [x, y] = offset(from, at);
    const reach = Math.hypot(x, y);
    const limit = Math.max(reach, STICK_REACH);
    call('push_stick', x / limit, y / limit, reach > RUNNING_REACH);
    stick.classList.toggle('running', reach > RUNNING_REACH);
    stick.firstElementChild.style.translate
      = `${STICK_REACH * x / limit}px ${STICK_REACH * y / limit}px`;
  },
  end() {
    call('push_stick', 0, 0, false);
    stick.className = 'known';
    stick.style.translate = stick.firstElementChild.style.translate = '';
  },
};

// A tap that hardly looks anywhere chalks the wall.
const looking = {
  end({ first, at }, event) {
    const isTap = event.type === 'pointerup' && Math.hypot(...offset(first, at)) < SLOP
      && event.timeStamp - first.timeStamp < LONGEST_TAP;
    if (isTap && state.camera === 'walk') {
      call('act', 'chalk');
    }
  },
  move(finger) {
    call('look', ...offset(finger.from, finger.at).map((points) => points * LOOK_SPEED));
    finger.from = finger.at;
    show('looked', 'yes');
  },
};

const pointing = {
  begin: ({ at }) => point('press_pointer', at),
  move: ({ at }) => point('move_pointer', at),
  end: ({ at }) => point('release_pointer', at),
};

const resting = {};

// From overhead, a finger may be the first of a pinch, so it waits until it has clearly moved.
const undecided = {
  move(finger) {
    if (Math.hypot(...offset(finger.from, finger.at)) > SLOP) {
      finger.gesture = thumbGesture(finger);
      finger.gesture.begin?.(finger);
      finger.gesture.move?.(finger);
    }
  },
};

// The map sees one pointer, midway between the two.
function pinching(first, second) {
  const pans = state.mode === 'map';
  const spread = () => Math.hypot(...offset(first.at, second.at));
  const middle = () => ({
    clientX: (first.at.clientX + second.at.clientX) / 2,
    clientY: (first.at.clientY + second.at.clientY) / 2,
  });
  let spreadAtLastStep = spread();
  if (pans) {
    point('grab_map', middle());
  }
  return {
    move() {
      const steps = Math.trunc(Math.log(spread() / spreadAtLastStep) / Math.log(PINCH_STEP));
      if (pans) {
        point('move_pointer', middle());
      }
      if (steps !== 0 && Number.isFinite(steps)) {
        point('scroll', middle(), steps);
        spreadAtLastStep *= PINCH_STEP ** steps;
      }
    },
    end() {
      first.gesture = second.gesture = resting;
    },
  };
}

function thumbGesture(finger) {
  const isBusy = (gesture) => others(finger).some((each) => each.gesture === gesture);
  const gesture = finger.from.clientX < innerWidth / 2 && !isBusy(walking) ? walking : looking;
  return isBusy(gesture) ? resting : gesture;
}

function chooseGesture(finger) {
  const partner = fingers.size === 2 ? others(finger)[0] : null;
  const isOverhead = state.mode === 'walk' && state.camera === 'overhead';
  // A thumb that is looking leaves only the stick's half to the other.
  const joinsPartner = partner?.gesture === undecided
    || (partner?.gesture === looking && finger.from.clientX >= innerWidth / 2);
  if (partner && (state.mode === 'map' || (isOverhead && joinsPartner))) {
    return partner.gesture = pinching(partner, finger);
  }
  if (state.mode === 'walk') {
    return isOverhead && fingers.size === 1 ? undecided : thumbGesture(finger);
  }
  return fingers.size === 1 ? pointing : resting;
}

function begin(event) {
  const finger = { first: event, from: event, at: event };
  fingers.set(event.pointerId, finger);
  finger.gesture = chooseGesture(finger);
  finger.gesture.begin?.(finger);
}

function move(event) {
  const finger = fingers.get(event.pointerId);
  if (finger) {
    finger.at = event;
    finger.gesture.move?.(finger);
  }
}

function end(event) {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (event.type === 'pointerup' || finger?.gesture !== pointing) {
    finger?.gesture.end?.(finger, event);
  }
}

function stopWalking() {
  for (const finger of fingers.values()) {
    if (finger.gesture === walking) {
      walking.end();
    }
    if (finger.gesture === walking || finger.gesture === undecided) {
      finger.gesture = resting;
    }
  }
}

export function attachTouch() {
  canvas.addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && begin(event));
  canvas.addEventListener('pointermove', move);
  canvas.addEventListener('pointerup', end);
  canvas.addEventListener('pointercancel', end);
  listen('mode', stopWalking);
}
