import { Button } from '@gridgames/react';
import { Component, type ReactNode, Suspense } from 'react';

/** Waits for a part of the page that is fetched on demand. If that fails, a reload is the cure, and loses nothing. */
export class Loading extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state = { error: null as Error | null };

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error)
      return <Suspense fallback={<p className="notice">Loading…</p>}>{this.props.children}</Suspense>;
    return (
      <div className="notice card">
        <p role="alert">This part of the page could not be shown ({error.message}). Check the connection.</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
}
