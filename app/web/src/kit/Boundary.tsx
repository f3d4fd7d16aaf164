import { QueryErrorResetBoundary } from '@tanstack/react-query';
import { Component, type ReactNode, Suspense } from 'react';
import { Button } from './Button';
import { Busy, Empty } from './display';
import { reasonFor } from './format';

interface CatcherProps {
  onRetry: () => void;
  children: ReactNode;
}

class Catcher extends Component<CatcherProps, { reason: string | undefined }> {
  override state: { reason: string | undefined } = { reason: undefined };

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: reasonFor(error) };
  }

  override render(): ReactNode {
    if (this.state.reason === undefined) return this.props.children;
    const retry = (): void => {
      this.props.onRetry();
      this.setState({ reason: undefined });
    };
    return (
      <div role="alert">
        <Empty title="This could not be loaded" action={<Button onClick={retry}>Try again</Button>}>
          {this.state.reason}
        </Empty>
      </div>
    );
  }
}

/** Stands in for its children while their data loads, or if it cannot. Every tab and dialog has one. */
export function Boundary({
  children,
  loading = <Busy />,
}: {
  children: ReactNode;
  loading?: ReactNode;
}): ReactNode {
  return (
    <QueryErrorResetBoundary>
      {({ reset }) => (
        <Catcher onRetry={reset}>
          <Suspense fallback={loading}>{children}</Suspense>
        </Catcher>
      )}
    </QueryErrorResetBoundary>
  );
}
