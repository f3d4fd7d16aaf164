export { Amount, SOL } from './Amount';
export { Art } from './Art';
export { Boundary } from './Boundary';
export { Button, type ButtonProps, LinkButton } from './Button';
export { CloseDialogContext, Dialog, DialogButton } from './Dialog';
export { Badge, Busy, Empty, Facts, Hint, Meter, Notice, Stats, type Tone } from './display';
export { Choice, Select, Stepper, TextField } from './fields';
export {
  formatBps,
  formatDuration,
  formatNumber,
  reasonFor,
  shortAddress,
  titleCase,
} from './format';
export { useAddressInput, useAmountInput } from './inputs';
export { Columns, Grid, Panel, Row, Screen, Section, Stack } from './layout';
export { Gallery, Table } from './lists';
export { Reveal } from './Reveal';
export { recall, remember } from './storage';
export { TaskButton } from './TaskButton';
export { Tile } from './Tile';
export { Toasts, toast } from './toasts';
export { useFilters } from './useFilters';
