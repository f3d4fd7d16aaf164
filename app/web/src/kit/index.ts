export { Amount, SOL } from './Amount';
export { Art } from './Art';
export { Boundary } from './Boundary';
export { Button, type ButtonProps, LinkButton } from './Button';
export type { ChartProps } from './Chart';
export { CloseDialogContext, Dialog, DialogButton } from './Dialog';
export { Badge, Busy, Empty, Facts, Hint, Meter, Notice, Stats, Terms, type Tone } from './display';
export { Checkbox, Choice, Select, TextField } from './fields';
export {
  formatBps,
  formatDuration,
  formatNumber,
  plural,
  reasonFor,
  shortAddress,
  titleCase,
} from './format';
export { Guide, type GuideStep } from './Guide';
export { useAddressInput, useAmountInput } from './inputs';
export { explainLoadFailure, later } from './later';
export { Columns, Grid, Panel, Row, Screen, Section, Stack } from './layout';
export { Chart } from './LazyChart';
export { Gallery, Table, usePages } from './lists';
export { Reveal } from './Reveal';
export { recall, remember } from './storage';
export { TaskButton } from './TaskButton';
export { Tile } from './Tile';
export { Toasts, toast } from './toasts';
export { useCountInput } from './useCountInput';
export { useFilters } from './useFilters';
export { type Opened, useOpened } from './useOpened';
