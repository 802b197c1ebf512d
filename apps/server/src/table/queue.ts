/** Runs one table's work a task at a time, in the order it came. */
export class Queue {
  /** The running task and those behind it. */
  length = 0;
  private tail: Promise<void> = Promise.resolve();

  add<T>(task: () => Promise<T>): Promise<T> {
    const result = this.length++ === 0 ? task() : this.tail.then(task);
    this.tail = result.then(this.finish, this.finish);
    return result;
  }

  /** Resolves when everything added so far has finished. */
  drained(): Promise<void> {
    return this.tail;
  }

  private readonly finish = (): void => {
    this.length--;
  };
}
