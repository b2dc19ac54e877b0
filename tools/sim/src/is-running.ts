import { readIfFile } from '@gatewright/yosys';

/** Whether a process of this user's is still at work. */
export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // In a container, an orphan may stay a zombie for good.
    return !readIfFile(`/proc/${pid}/stat`)?.includes(') Z ');
  } catch {
    return false;
  }
}
