export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
/** The command ran, and found an insolvent game or a draw that does not check out. */
export const EXIT_PROBLEM_FOUND = 3;
