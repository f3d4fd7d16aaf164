import {
  INK,
  around,
  at,
  disc,
  eye,
  faded,
  flat,
  inked,
  line,
  mirror,
  oval,
  shape,
  tube,
} from '../svg';

const PINK = '#f7a1ae';
const CREAM = '#fff3df';

function blush(x: number, y: number): string {
  return faded(0.45, flat(oval(x, y, 9, 5.5, '#ff6f86')));
}

function smile(y: number): string {
  return line(`M0 ${y}v7M-12 ${y + 9}q7 7 12-2q5 9 12 2`, INK, 2.5);
}

export function rat(): string {
  return inked(
    tube('M30 62Q84 78 80 38Q78 18 92 14', PINK, 4),
    mirror(disc(50, -42, 35, '#9aa0b5'), flat(disc(51, -41, 23, PINK))),
    shape(
      'M0-48C38-48 56-20 52 6C48 34 20 52 0 72C-20 52-48 34-52 6C-56-20-38-48 0-48Z',
      '#aab0c4',
    ),
    flat(shape('M0 6Q16 24 26 46L0 69L-26 46Q-16 24 0 6Z', '#e4e7f1')),
    shape('M-7 64h14v17h-14z', '#fff'),
    line('M0 66v14', INK, 2),
    mirror(eye(23, 8), blush(35, 24), line('M18 48l46-10M18 53l48 3M16 58l40 15', INK, 1.8)),
    oval(0, 58, 10, 8, '#ef7890'),
  );
}

export function rabbit(): string {
  return inked(
    mirror(
      shape('M8-14C0-56 10-98 32-98C54-96 50-50 34-8Z', '#fffafa'),
      flat(shape('M18-22C14-52 20-84 31-85C41-82 38-50 28-20Z', PINK)),
    ),
    shape(
      'M0-24C34-24 50 0 57 30C62 62 32 78 0 78C-32 78-62 62-57 30C-50 0-34-24 0-24Z',
      '#fffafa',
    ),
    mirror(eye(24, 22), blush(37, 42), line('M44 48l28-4M44 54l26 6', INK, 1.8)),
    shape('M-7 53h14v14h-14z', '#fff'),
    line('M0 52v14', INK, 2),
    smile(42),
    shape('M-8 35h16l-8 9z', '#ef7890'),
  );
}

export function chicken(): string {
  return inked(
    shape('M-26-40C-54-58-36-84-19-68C-22-102 20-102 18-68C38-86 54-56 26-40Z', '#ee3b43'),
    shape('M-46 10L-70 62L-46 56L-44 82L-20 70L0 90L20 70L44 82L46 56L70 62L46 10Z', '#f59a2f'),
    shape('M0-52C34-52 52-24 52 6C52 42 28 58 0 58C-28 58-52 42-52 6C-52-24-34-52 0-52Z', CREAM),
    mirror(shape('M2 24C24 32 24 66 10 66C0 66 0 44 2 24Z', '#ee3b43'), eye(25, -6), blush(36, 14)),
    shape('M-18 10Q0-8 18 10L0 38Z', '#ffc531'),
    line('M-14 14Q0 22 14 14', INK, 2),
  );
}

export function pig(): string {
  return inked(
    mirror(
      shape('M22-48Q48-76 76-62Q80-34 58-14Z', '#f9a8b8'),
      flat(shape('M40-44Q52-60 67-55Q68-40 58-28Z', '#e5738e')),
    ),
    oval(0, 10, 70, 62, '#fcbcc8'),
    mirror(eye(30, -6), blush(48, 22), line('M22-23q8-5 16 0', INK, 2.2)),
    oval(0, 22, 28, 20, '#f58aa2'),
    flat(mirror(oval(10, 22, 4.5, 8, '#97304f'))),
    line('M-14 51q14 10 28 0', INK, 2.5),
  );
}

export function sheep(): string {
  const wool = around(12, disc(0, -54, 20, '#fffdf5'));
  return inked(
    at(0, 2, 1, wool, flat(disc(0, 0, 60, '#fffdf5'))),
    shape('M-34-22H34C42 20 28 64 0 64C-28 64-42 20-34-22Z', '#e8c4a0'),
    mirror(tube('M36-36C64-62 92-34 82-8C74 12 50 6 54-10C56-20 68-20 68-12', '#d59a48', 13)),
    shape(
      'M-38-22C-48-42-26-54-18-46C-10-62 10-62 18-46C26-54 48-42 38-22C32-10 18-12 14-18C6-6-6-6-14-18C-18-12-32-10-38-22Z',
      '#fffdf5',
    ),
    mirror(eye(18, 12, 6), blush(23, 30)),
    smile(38),
    flat(shape('M-8 32h16l-8 9z', INK)),
  );
}

export function dog(): string {
  return inked(
    shape('M-42 50Q0 74 42 50L40 68Q0 90-40 68Z', '#e23d4b'),
    shape(
      'M0-58C38-58 54-30 54 6C54 46 30 66 0 66C-30 66-54 46-54 6C-54-30-38-58 0-58Z',
      '#e3a55c',
    ),
    flat(
      shape('M-7-56H7C8-20 14 0 30 18C44 44 20 64 0 64C-20 64-44 44-30 18C-14 0-8-20-7-56Z', CREAM),
    ),
    mirror(
      shape('M32-54C66-62 88-16 84 20C80 44 56 38 52 14C48-10 46-34 32-54Z', '#84492a'),
      eye(25, -8),
    ),
    shape('M-10 40H10V53C10 66-10 66-10 53Z', '#f4718a'),
    line('M0 26v9M-20 35q10 13 20 0q10 13 20 0', INK, 2.5),
    shape('M-13 14Q0 8 13 14Q12 27 0 28Q-12 27-13 14Z', INK),
    disc(0, 83, 8, '#ffd04a'),
  );
}

export function monkey(): string {
  return inked(
    mirror(disc(65, 6, 23, '#8d5632'), flat(disc(67, 6, 13, '#f6c79c'))),
    shape(
      'M-12-56Q-18-76 0-82Q-2-72 4-68Q10-78 22-76Q12-68 14-56C42-50 60-26 60 6C60 46 34 70 0 70C-34 70-60 46-60 6C-60-26-42-52-12-56Z',
      '#9c6139',
    ),
    flat(
      shape(
        'M0-18C16-44 50-30 44 2C42 12 38 16 36 18C52 44 28 64 0 64C-28 64-52 44-36 18C-38 16-42 12-44 2C-50-30-16-44 0-18Z',
        '#fad4ad',
      ),
    ),
    tube('M-50-32Q0-56 50-32', '#ffd04a', 5),
    mirror(eye(20, -2), flat(oval(5, 21, 2.5, 3.5, INK))),
    shape('M-23 35Q0 42 23 35Q16 55 0 55Q-16 55-23 35Z', '#b83448'),
  );
}

export function horse(): string {
  return inked(
    shape('M6-70C50-76 78-36 74 6L64-2C78 26 76 50 68 74L58 60L50 84L10 40Z', '#42262c'),
    shape('M-6-14L44-24C56 14 58 52 56 84Q20 96-18 82C-8 56-2 30-6-14Z', '#b3632f'),
    shape('M-12-56Q-18-82-6-94Q10-80 8-58Z', '#b3632f'),
    shape(
      'M-10-60C20-70 46-48 44-16C42 14 16 22-6 28L-38 52C-62 64-90 34-74 12C-54-14-40-48-10-60Z',
      '#cb7a3c',
    ),
    shape('M-66 2C-46 2-28 22-26 43L-38 52C-62 64-90 34-74 12Z', '#f1cba6'),
    flat(shape('M-24-46L-18-38L-54 0L-61-2Z', CREAM), oval(-64, 21, 4, 6, INK)),
    shape('M16-56Q18-84 36-90Q46-70 34-46Z', '#cb7a3c'),
    shape('M18-62C0-78-32-66-40-38Q-26-46-18-46L-18-34Q6-42 18-62Z', '#42262c'),
    eye(-2, -20),
    line('M-58 45q12-1 19-10', INK, 2.5),
  );
}

export function ox(): string {
  return inked(
    mirror(
      shape('M30-46C58-44 72-58 68-88C98-62 88-22 40-22Z', CREAM),
      shape('M44-16Q72-24 88-4Q68 14 46 4Z', '#55495e'),
    ),
    shape('M0-52C34-52 52-38 50-6L42 40H-42L-50-6C-52-38-34-52 0-52Z', '#675a72'),
    shape('M-22-50Q0-68 22-50L14-32L6-40L0-26L-7-40L-15-32Z', '#362b40'),
    oval(0, 42, 47, 29, '#e6b5a3'),
    mirror(
      flat(disc(24, -6, 10, '#fff')),
      eye(23, -5, 6.5),
      line('M13-18l22-5'),
      flat(oval(17, 38, 6, 8, INK)),
    ),
    tube('M-13 47C-26 84 26 84 13 47', '#ffd04a', 4),
  );
}

export function snake(): string {
  return inked(
    tube('M40 70Q86 70 82 30', '#3fae5f', 10),
    tube('M-52 66Q0 86 52 66', '#3fae5f', 24),
    tube('M-38 44Q0 62 40 42', '#4cc06c', 23),
    tube('M32 40C54 14-20 22-8-22', '#4cc06c', 25),
    line('M30 30C20 18-16 16-10-12', '#e9f29b', 9),
    flat(
      ...[-42, -14, 14, 42].map((x) =>
        at(x, 79 - Math.abs(x) / 5, 1, shape('M0-6l7 5-7 5-7-5z', '#e9f29b')),
      ),
    ),
    line('M0-16V2l-7 9M0 2l7 9', '#ee3b43', 4),
    shape(
      'M0-86C28-86 50-66 46-46C42-28 18-14 0-14C-18-14-42-28-46-46C-50-66-28-86 0-86Z',
      '#58cf78',
    ),
    flat(shape('M0-82l10 11-10 12-10-12z', '#25884a')),
    mirror(
      oval(23, -54, 10, 11, '#ffe04a'),
      flat(oval(23, -54, 3, 8.5, INK), disc(5, -35, 1.8, INK)),
    ),
    line('M-22-31Q0-17 22-31', INK, 2.5),
  );
}

export function tiger(): string {
  return inked(
    mirror(disc(47, -48, 21, '#f58a21'), flat(disc(47, -47, 11, CREAM))),
    shape(
      'M0-58C38-58 60-36 64-4L78 16L66 20L72 38L56 40C44 62 22 70 0 70C-22 70-44 62-56 40L-72 38L-66 20L-78 16L-64-4C-60-36-38-58 0-58Z',
      '#fb9a2c',
    ),
    flat(
      shape('M0 14C20 6 30 24 54 38C42 60 22 68 0 68C-22 68-42 60-54 38C-30 24-20 6 0 14Z', CREAM),
      mirror(
        oval(27, -6, 15, 13, CREAM),
        shape('M62-16L42-8L64-4ZM68 6L42 14L66 20ZM50-40L36-28L56-30Z', INK),
      ),
    ),
    line('M-16-47h32M-12-37h24M-17-27h34M0-47v20', INK, 4.5),
    mirror(eye(26, -4), shape('M8 43l5 14 5-15z', '#fff')),
    line('M0 28v8M-22 37q11 12 22-1q11 13 22 1', INK, 2.5),
    shape('M-12 17h24l-12 13z', '#e5596f'),
  );
}

export function dragon(): string {
  return inked(
    mirror(
      tube('M22-46Q34-70 30-92M32-66Q48-68 56-86', '#ffd76a', 8),
      shape('M36-44L74-54L62-30L90-22L66-4L86 16L58 20L68 46L34 36Z', '#19b5a2'),
    ),
    shape('M-20 62L-12 84L-5 76L0 96L5 76L12 84L20 62Z', '#19b5a2'),
    shape(
      'M0-56C30-56 52-38 50-8C48 10 38 16 36 26H-36C-38 16-48 10-50-8C-52-38-30-56 0-56Z',
      '#ea3c3c',
    ),
    shape('M-32 40Q-28 72 0 72Q28 72 32 40Z', '#7d1428'),
    mirror(shape('M14 48l6 15 7-17z', '#fff')),
    shape(
      'M0 12C14 2 42 10 42 32C42 50 18 52 0 48C-18 52-42 50-42 32C-42 10-14 2 0 12Z',
      '#f8654f',
    ),
    mirror(
      shape('M10-8Q20-26 41-22Q38 0 10-8Z', '#ffe66b'),
      flat(oval(26, -14, 3.5, 7, INK), oval(16, 25, 5.5, 4, INK)),
      shape('M7-16Q18-40 48-36Q38-22 26-24Q16-22 7-16Z', '#ffd76a'),
      tube('M38 32C70 24 58 68 88 62', '#ffd76a', 2.5),
    ),
    shape('M0-52l8 11-8 11-8-11z', '#7df5e4'),
  );
}
