import type { Book, Page } from "@scarlet/events";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { session } from "../table/session.ts";

type Words = Pick<Page, "title" | "text">;

export interface Draft extends Words {
  table: string;
  book: Book;
  page: string;
  /** The version that it grew from, or 0, and what that said. */
  base: number;
  original: Words;
}

/** Unsaved writing outlasts a closed drawer and a reload. */
const useDrafts = create(
  persist<{ drafts: Draft[] }>(() => ({ drafts: [] }), {
    name: "scarlet-table-drafts",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const isSamePage = (a: Draft, b: Draft) => a.table === b.table && a.book === b.book && a.page === b.page;

export const dropDraft = (draft: Draft): void =>
  void useDrafts.setState(({ drafts }) => ({ drafts: drafts.filter((each) => !isSamePage(each, draft)) }));

export const keepDraft = (draft: Draft): void =>
  void useDrafts.setState(({ drafts }) => ({ drafts: [...drafts.filter((each) => !isSamePage(each, draft)), draft] }));

/** Starts writing on a page as it stands at `base`, with these words to begin from. */
export function beginDraft(book: Book, page: string, base: number, original: Words, words = original): void {
  const { table } = session().connection.link;
  keepDraft({
    table,
    book,
    page,
    base,
    title: words.title,
    text: words.text,
    original: { title: original.title, text: original.text },
  });
}

/** The draft of this page, or else of any page in the book. */
export const useDraft = (book: Book, page?: string): Draft | undefined =>
  useDrafts(({ drafts }) =>
    drafts.find(
      (it) => it.table === session().connection.link.table && it.book === book && it.page === (page ?? it.page),
    ),
  );
