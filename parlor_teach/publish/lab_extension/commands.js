// Takes out of a lesson's menus, palette and shortcuts whatever would scramble or hide its cells.

const RISKY = /^notebook:(cut-cell|copy-cell|paste-(cell|and)|duplicate|split|merge|move-cell|change-cell-to|make-cell-editable|hide-|collapse-|toggle-(heading|cell-outputs|render))/;

export function withholdRiskyCommands({ commands, shell }) {
  const isWithheld = (id) => RISKY.test(id) && shell.currentWidget?.hasClass("parlor-lesson");
  for (const question of ["isEnabled", "isVisible"]) {
    const ask = commands[question].bind(commands);
    commands[question] = (id, args) => !isWithheld(id) && ask(id, args);
  }
}
