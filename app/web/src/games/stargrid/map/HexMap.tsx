import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from 'react';
import { Button, titleCase } from '../../../kit';
import {
  type Hex,
  type Region,
  centreOf,
  neighbourToward,
  panned,
  showing,
  zoomed,
} from './geometry';
import './map.css';
import { RELATIONS, type Scene } from './scene';
import { Viewer } from './Viewer';

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 120;
const ZOOM_STEP = 1.4;

interface HexMapProps extends Scene {
  onSelect: (hex: Hex) => void;
  /** Where the view starts and returns to. The view follows when it changes. */
  home?: Hex | undefined;
  /** Called when the view comes to rest, to load what it shows. */
  onView?: (region: Region) => void;
  /** What is in the selected cell, for a screen reader. */
  description?: string;
}

export function HexMap({ onSelect, onView, home, description, ...scene }: HexMapProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useRef<Viewer>(null);
  const helpId = useId();
  const select = useEffectEvent(onSelect);
  const rest = useEffectEvent((region: Region) => onView?.(region));
  const { q, s } = home ?? { q: 0, s: 0 };
  const { selected } = scene;

  const goHome = (): void =>
    viewer.current?.move((camera) => ({ ...camera, ...centreOf({ q, s }) }));
  const zoom = (factor: number): void => viewer.current?.move((camera) => zoomed(camera, factor));

  useEffect(() => {
    if (!canvas.current) return;
    const opened = new Viewer(canvas.current, {
      select: (hex) => select(hex),
      rest: (region) => rest(region),
    });
    viewer.current = opened;
    return () => opened.close();
  }, []);
  const followHome = useEffectEvent(goHome);
  const followSelection = useEffectEvent(() => {
    if (selected) viewer.current?.move((camera) => showing(camera, selected));
  });
  useEffect(() => followHome(), [q, s]);
  useEffect(() => followSelection(), [selected?.q, selected?.s]);
  useEffect(() => viewer.current?.show(scene));

  function onKeyDown(event: KeyboardEvent): void {
    const view = viewer.current;
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey)
      view.move((camera) => panned(camera, -arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS));
    else if (arrow) onSelect(neighbourToward(selected ?? view.middle, ...arrow));
    else if (event.key === 'Enter' || event.key === ' ') onSelect(view.middle);
    else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
    else if (event.key === '-') zoom(1 / ZOOM_STEP);
    else if (event.key === 'Home') goHome();
    else return;
    event.preventDefault();
  }

  return (
    <div className="hex-map">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Star map"
        aria-describedby={helpId}
        onKeyDown={onKeyDown}
      />
      <div className="hex-map-controls">
        <Button compact aria-label="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
          +
        </Button>
        <Button compact aria-label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button compact onClick={goHome}>
          Centre
        </Button>
      </div>
      <div className="hex-map-legend row small">
        {Object.entries(RELATIONS).map(([relation, { colour, border }]) => (
          <span key={relation} style={{ borderBottom: `2px ${border} ${colour}` }}>
            {titleCase(relation)}
          </span>
        ))}
      </div>
      <p id={helpId} className="hex-map-help small">
        Arrows select, Shift and arrows pan, + and − zoom, Enter selects the middle, Home returns.
      </p>
      <p className="visually-hidden" aria-live="polite">
        {selected && `Cell ${selected.q}, ${selected.s}. ${description ?? ''}`}
      </p>
    </div>
  );
}
