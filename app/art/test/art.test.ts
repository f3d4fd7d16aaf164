import { describe, expect, it } from 'vitest';
import * as art from '../src/index';

function orderedRuns(length: number): art.Element[][] {
  if (length === 0) return [[]];
  return orderedRuns(length - 1).flatMap((run) =>
    art.ELEMENTS.filter((element) => !run.includes(element)).map((element) => [...run, element]),
  );
}

/** The drawing alone: two pictures must differ by more than their words. */
function withoutText(svg: string) {
  return svg.replace(/<(title|text)\b.*?<\/\1>/g, '');
}

const cards = art.SIGNS.flatMap((sign) =>
  art.GRADES.map((grade) => art.zodiacCard({ sign, grade })),
);
const dragons = art.QUALITIES.flatMap((quality, rank) =>
  orderedRuns(rank + 1).flatMap((elements) =>
    Array.from({ length: [3, 2][rank] ?? 1 }, (_, variant) =>
      art.dragon({ quality, elements, variant }),
    ),
  ),
);
const counters = art.STAR_ELEMENTS.flatMap((element) =>
  [false, true].flatMap((raider) =>
    [1, 2, 4, 8].map((level) => art.counter({ element, raider, level })),
  ),
);

describe('art', () => {
  it('draws each sign and grade differently', () => {
    expect(new Set(cards.map(withoutText)).size).toBe(48);
  });

  it('draws each dragon form differently', () => {
    expect(new Set(dragons.map(withoutText)).size).toBe(18 + 60 + 120 + 360 + 720);
  });

  it("shows a Counter's element, role and growth", () => {
    expect(new Set(counters.map(withoutText)).size).toBe(16);
  });

  it('defines everything that a picture refers to', () => {
    const pictures = [
      ...cards,
      ...dragons,
      ...counters,
      ...art.PROPS.map(art.zodiacProp),
      ...art.HABITATS.flatMap((name) => [art.habitat(name), art.stone(name)]),
      ...(['zodiac', 'stargrid', 'modragon'] as const).map((game) => art.collection(game)),
      ...art.STAR_ELEMENTS.map(art.starToken),
      art.ashes(),
      art.zodiacEgg(),
      art.zodiacEgg({ incubator: 'super' }),
      art.driver({ level: 3 }),
      art.planet({ element: 'earth', level: 6 }),
      art.dragonEgg({ quality: 'rare', elements: art.ELEMENTS }),
    ];
    for (const svg of pictures) {
      expect(svg).not.toMatch(/undefined|NaN/);
      const missing = [...svg.matchAll(/url\(#(.+?)\)/g)].filter(
        ([, id]) => !svg.includes(`id="${id}"`),
      );
      expect(missing).toEqual([]);
    }
  });

  it('keeps text as text', () => {
    const svg = art.zodiacCard({
      sign: 'ox',
      grade: 'gold',
      attack: '</text><b a="&">\u0000\ud800',
    });
    expect(svg).toContain('&lt;/text&gt;&lt;b a=&quot;&amp;&quot;&gt;\ufffd\ufffd');
    expect(decodeURIComponent(art.dataUri(svg))).toBe(`data:image/svg+xml,${svg}`);
  });

  it('names a trait that it does not know', () => {
    expect(() => art.zodiacCard({ sign: 'cat' as art.Sign, grade: 'gold' })).toThrow(
      'Unknown sign "cat"',
    );
    expect(() => art.dragon({ quality: 'rare', elements: [], variant: 0 })).toThrow(
      'at least one element',
    );
    expect(() => art.driver({ level: -1 })).toThrow('whole number');
  });
});
