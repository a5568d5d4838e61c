// The ways of printing a zine. Each `outline` is on a square of 20, and `options` are those that go with it.
export const LAYOUTS = {
  screen: {
    name: "On screen",
    about: "A PDF with links, for reading on a screen.",
    outline: "M2 3.5h16v10.5H2ZM7 17h6m-3-3v3",
    options: ["size"],
    isBook: true,
  },
  booklet: {
    name: "Booklet",
    about: "Sheets to fold and staple at home.",
    outline: "M10 5 2 3.5V15l8 1.5 8-1.5V3.5ZM10 5v11.5",
    options: ["size", "duplex", "creep"],
  },
  shop: {
    name: "Print shop",
    about: "Single pages with bleed, to send to a printer.",
    outline:
      "M5.5 4.5h9v11h-9ZM5.5 1v1.3m9-1.3v1.3M5.5 19v-1.3m9 1.3v-1.3M2 4.5h1.3M2 15.5h1.3M18 4.5h-1.3m1.3 11h-1.3",
    options: ["size", "printer"],
    isBook: true,
  },
  bifold: {
    name: "Bifold",
    about: "One sheet, folded in half.",
    outline: "M2 4.5h16v11H2Zm8 0v11",
    options: ["duplex"],
  },
  trifold: {
    name: "Trifold",
    about: "One sheet, folded in three.",
    outline: "M2 4.5h16v11H2Zm5.3 0v11m5.4-11v11",
    options: ["duplex"],
  },
  mini: {
    name: "Mini zine",
    about: "Eight pages, folded from one side of one sheet.",
    outline: "M2 4.5h16v11H2Zm4 0v11m4-11v11m4-11v11M2 10h16",
    options: [],
  },
};

// An address that was typed may name a layout that there is not. The server says so.
export const layoutOf = (view) => LAYOUTS[view.layout] ?? LAYOUTS.screen;

export const isOn = (value) => ["1", "true", "yes", "on"].includes(value);
