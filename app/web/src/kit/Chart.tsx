import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as Canvas,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from 'chart.js';
import { type ReactNode, useEffect, useRef } from 'react';

Canvas.register(BarController, BarElement, LineController, LineElement, PointElement);
Canvas.register(CategoryScale, LinearScale, Legend, Tooltip);

export interface ChartProps {
  /** What it shows, for a screen reader. Put the figures in a table too. */
  label: string;
  /** Bars of several series are stacked. */
  kind: 'line' | 'bar';
  /** Along the bottom, such as days. */
  labels: readonly string[];
  /** Each has a value for each label, or `null` where there is none. */
  series: readonly { name: string; values: readonly (number | null)[] }[];
  /** Names the vertical axis. */
  unit?: string;
  /** Whether to name the series. By default, only if there are several. */
  legend?: boolean;
}

/** After the theme's accent. */
const COLOURS = ['#6cc5ff', '#74e6a0', '#ff8f9c', '#c9a2ff', '#ffa35c', '#5fe0d8', '#d9d4e8'];

function draw(canvas: HTMLCanvasElement, props: ChartProps): Canvas {
  const { kind, labels, series, unit, legend = series.length > 1 } = props;
  const style = getComputedStyle(canvas);
  const colours = [style.getPropertyValue('--accent'), ...COLOURS];
  const color = style.getPropertyValue('--muted');
  Canvas.defaults.font.family = style.fontFamily;
  const stacked = kind === 'bar';
  const whole = series.every(({ values }) => values.every((it) => Number.isInteger(it ?? 0)));
  return new Canvas(canvas, {
    type: kind,
    data: {
      labels: [...labels],
      datasets: series.map(({ name, values }, at) => ({
        label: name,
        data: [...values],
        backgroundColor: colours[at % colours.length],
        borderColor: colours[at % colours.length],
        maxBarThickness: 40,
        spanGaps: true,
      })),
    },
    options: {
      animation: false,
      locale: 'en',
      maintainAspectRatio: false,
      interaction: { mode: 'index', intersect: false },
      plugins: { legend: { display: legend, labels: { color, boxWidth: 12 } } },
      scales: {
        x: {
          stacked,
          grid: { display: false },
          ticks: { color, maxRotation: 0, autoSkipPadding: 16 },
        },
        y: {
          stacked,
          beginAtZero: true,
          grid: { color: style.getPropertyValue('--line') },
          ticks: { color, maxTicksLimit: 6, precision: whole ? 0 : undefined },
          title: { display: unit !== undefined, text: unit, color },
        },
      },
    },
  });
}

export function Chart(props: ChartProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  // As text, so that equal figures in new arrays do not draw it again.
  const figures = JSON.stringify(props);
  useEffect(() => {
    const chart = canvas.current && draw(canvas.current, JSON.parse(figures) as ChartProps);
    return () => chart?.destroy();
  }, [figures]);
  return (
    <div style={{ position: 'relative', height: 220, minWidth: 0, contain: 'inline-size' }}>
      <canvas ref={canvas} role="img" aria-label={props.label} />
    </div>
  );
}
