// "Your tables": the links that this browser has made or used, the newest first.
let unsaved = []; // for a browser that stores nothing

export function kept() {
  try {
    return JSON.parse(localStorage.tables);
  } catch {
    return unsaved;
  }
}

// A table is its title and people, each with a name and a link. One that is known gains the links.
export function keep(title, people) {
  const tables = kept();
  const has = (table, person) => table.people.some(({ link }) => link === person.link);
  const known = tables.find((table) => people.some((person) => has(table, person)));
  if (known) known.people.push(...people.filter((person) => !has(known, person)));
  else tables.unshift({ title, time: Date.now(), people });
  try {
    localStorage.tables = JSON.stringify(tables);
  } catch {
    unsaved = tables;
  }
}
