//! Judges what the parts of a JSON object are: fields of a record, collections of records, boards
//! that each have a name, or remarks on those.

use std::sync::Arc;

use super::value::{Member, Value};
use crate::import::dialect::Dialect;
use crate::import::found::Id;
use crate::import::names::{Meaning, goal_named};
use crate::import::records::claim::{Claim, SAMPLE_SIZE, likeliest};
use crate::import::records::columns::{Columns, MOST_FIELDS, stem};
use crate::import::records::content::{Likeness, is_other_data, whole_number};
use crate::import::records::record::Remarks;
use crate::import::text::Glance;

/// How many sets of names are remembered, since the objects of a document take turns among few.
const RECENT_COLUMNS: usize = 8;

/// Where a value stands.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Whether it is one of several alike, and so has one board and not several in turn.
    pub is_in_list: bool,
    /// Whether the name that `--column` gives is yet to be met.
    pub seeks_column: bool,
}

/// The members of an object, sorted by what they can be.
pub struct Parts<'v> {
    /// The members that are fields of the object, if that is a record.
    pub fields: Vec<Member<'v>>,
    /// The members that may hold records.
    pub collections: Vec<Member<'v>>,
}

pub struct Appraiser {
    pub dialect: Dialect,
    /// The name that `--column` gives.
    wanted: Option<String>,
    recent: Vec<Arc<Columns>>,
}

impl Appraiser {
    pub fn new(dialect: Dialect, wanted: Option<String>) -> Self {
        Self { dialect, wanted, recent: Vec::new() }
    }

    /// The setting of a whole document.
    pub fn setting(&self, is_in_list: bool) -> Setting {
        Setting { is_in_list, seeks_column: self.wanted.is_some() }
    }

    /// The name that `--column` gives, if that is yet to be met.
    pub fn sought(&self, setting: Setting) -> Option<&str> {
        self.wanted.as_deref().filter(|_| setting.seeks_column)
    }

    /// Whether the items of a list are the fields of one record, as in `[7, "3 1 2", 2]`.
    pub fn is_row(&self, items: &[Value], setting: Setting) -> bool {
        let dialect = &self.dialect;
        if !(2..=MOST_FIELDS).contains(&items.len())
            || items.iter().any(|item| item.is_collection(dialect))
        {
            return false;
        }
        let is_board = |item: &&Value| item.items().is_some() || item.likeness(dialect).is_meant();
        let boards = items.iter().filter(is_board).count();
        let has_number = items.iter().any(|item| item.is_literal() && !is_board(&item));
        if setting.is_in_list {
            boards <= 2 || boards + 1 < items.len()
        } else {
            has_number && boards <= 2
        }
    }

    pub fn parts<'v>(&self, members: &[Member<'v>]) -> Parts<'v> {
        let mut parts = Parts { fields: Vec::new(), collections: Vec::new() };
        for &member in members {
            if !member.value.is_collection(&self.dialect) {
                parts.fields.push(member);
                continue;
            }
            // The boards along a solution, and goals, are no starts.
            match Meaning::of(member.name) {
                _ if self.is_wanted(member.name) => parts.collections.push(member),
                Meaning::Goal => parts.fields.push(member),
                Meaning::End if member.value.members().is_some() => parts.fields.push(member),
                Meaning::Moves => {}
                _ => parts.collections.push(member),
            }
        }
        parts
    }

    pub fn is_wanted(&self, name: &str) -> bool {
        self.wanted.as_ref().is_some_and(|wanted| wanted.trim().eq_ignore_ascii_case(name))
    }

    /// The collections that hold records, in an object whose `own` fields have this claim.
    pub fn chosen_collections<'v>(
        &mut self,
        collections: &[Member<'v>],
        own: Option<Claim>,
        setting: Setting,
    ) -> Vec<Member<'v>> {
        let mut claims = Vec::new();
        for &member in collections {
            claims.push(self.claim_of_member(member, setting));
        }
        let best = claims.iter().copied().max().flatten();
        let mut is_chosen = Vec::new();
        for (member, &claim) in collections.iter().zip(&claims) {
            is_chosen.push(match own {
                Some(Claim::Wanted) => false,
                _ if best == Some(Claim::Wanted) => claim == best,
                // What else a record holds, such as its history, is about its board.
                Some(own) if own.is_named() => {
                    Meaning::of(member.name).is_start() && claim >= Some(own)
                }
                _ => claim >= Some(Claim::FirmName) || (claim == best && best > own),
            });
        }
        let Some(first) = is_chosen.iter().position(|&is_chosen| is_chosen) else {
            return Vec::new();
        };
        // One of a series that holds no board is a fault, and so is chosen too.
        let mut chosen = Vec::new();
        for (member, is_chosen) in collections.iter().zip(is_chosen) {
            if is_chosen || are_siblings(member, &collections[first]) {
                chosen.push(*member);
            }
        }
        chosen
    }

    /// The strongest claim to be a board that anything in a collection has.
    fn claim_of_member(&mut self, member: Member, setting: Setting) -> Option<Claim> {
        if setting.seeks_column && self.is_wanted(member.name) {
            return Some(Claim::Wanted);
        }
        let claim = self.claim_of(member.value, setting);
        let is_named = Meaning::of(member.name).is_start() && claim >= Some(Claim::Remote);
        if is_named { claim.max(Some(Claim::Named)) } else { claim }
    }

    fn claim_of(&mut self, value: &Value, setting: Setting) -> Option<Claim> {
        let mut best = None;
        if let Some(members) = value.members() {
            let Parts { fields, collections } =
                self.parts(&members[..members.len().min(MOST_FIELDS)]);
            best = self.claim_of_fields(&fields, setting);
            for member in collections {
                best = best.max(self.claim_of_member(member, setting));
            }
        } else if let Some(items) = value.items().filter(|_| value.is_collection(&self.dialect)) {
            for item in items.iter().take(SAMPLE_SIZE) {
                best = best.max(self.claim_of(item, setting));
            }
        } else {
            best = Claim::by_content(value.likeness(&self.dialect));
        }
        best
    }

    pub fn claim_of_fields(&mut self, fields: &[Member], setting: Setting) -> Option<Claim> {
        let fields = &fields[..fields.len().min(MOST_FIELDS)];
        let columns = self.columns_of(fields);
        let wanted = self.sought(setting).and_then(|name| columns.called(name));
        Some(likeliest(&self.dialect, &columns, wanted, &values_of(fields))?.claim)
    }

    /// The fields of an object such as `{"easy": ..., "hard": ...}`, or none if it is a record.
    pub fn boards_in_turn<'v>(
        &mut self,
        fields: &[Member<'v>],
        setting: Setting,
    ) -> Vec<Member<'v>> {
        let columns = self.columns_of(&fields[..fields.len().min(MOST_FIELDS)]);
        let is_named = |place: usize| {
            columns.all()[place].meaning.is_start()
                && fields[place].value.likeness(&self.dialect) > Likeness::Unlike
        };
        if setting.seeks_column || (0..columns.names().len()).any(is_named) {
            return Vec::new();
        }
        let open: Vec<&Member> =
            fields.iter().filter(|member| may_name_a_board(member.name)).collect();
        let likeness = |member: &Member| member.value.likeness(&self.dialect);
        let Some(model) = open.iter().find(|member| likeness(member).is_board()) else {
            return Vec::new();
        };
        let mut boards = Vec::new();
        let mut bare_boards = 0;
        for &member in &open {
            let is_sibling = are_siblings(member, model);
            if is_sibling || likeness(member).is_meant() {
                boards.push(*member);
                // A sentence with a board in it is rather one field of a record.
                if is_sibling || Glance::at(self.dialect.form, &member.value.text()).names == 0 {
                    bare_boards += 1;
                }
            }
        }
        // Two boards in a record are a start and its goal, or else it is not clear what they are.
        let fewest = if setting.is_in_list || self.dialect.pairs { 3 } else { 2 };
        if bare_boards >= fewest { boards } else { Vec::new() }
    }

    /// What the `members` of an object, other than those that are `read`, say of the boards in it.
    pub fn remarks_of(&mut self, members: &[Member], read: &[Member], outer: &Remarks) -> Remarks {
        let members = &members[..members.len().min(MOST_FIELDS)];
        let is_read =
            |member: &Member| read.iter().any(|other| std::ptr::eq(other.value, member.value));
        let mut remarks = outer.clone();
        let mut others = Vec::new();
        for member in members.iter().filter(|member| !is_read(member)) {
            // The settings of a whole file may have an object of their own.
            match member.value.members() {
                Some(settings) if !Meaning::of(member.name).may_be_goal() => {
                    let inner = self.remarks_of(&settings, &[], &remarks);
                    remarks = Remarks { goal: inner.goal, shape: inner.shape, ..remarks };
                }
                _ => others.push(*member),
            }
        }
        let columns = self.columns_of(&others);
        let values = values_of(&others);
        let length = columns.text_of(Meaning::Length, &values).and_then(|text| whole_number(&text));
        let mut goals = columns.all().iter().zip(&values);
        let goal = goals.find(|(column, text)| self.is_goal(column.meaning, text));
        Remarks {
            id: id_of(&columns, &others).or(remarks.id),
            shape: columns.shape(&values).or(remarks.shape),
            goal: goal.map(|(_, text)| text.as_str().into()).or(remarks.goal),
            length: length.or(remarks.length),
            note: None,
        }
    }

    /// Whether a text with a name of this meaning is the goal of the boards beside it.
    fn is_goal(&self, meaning: Meaning, text: &str) -> bool {
        match meaning {
            Meaning::Goal => !text.is_empty() && !is_other_data(&self.dialect, text),
            Meaning::End | Meaning::Outcome => {
                goal_named(text).is_some() || Likeness::of(&self.dialect, text).is_meant()
            }
            _ => false,
        }
    }

    /// The columns that some names make. The items of a list have none, and are numbered.
    pub fn columns_of(&mut self, members: &[Member]) -> Arc<Columns> {
        let names = || members.iter().map(|member| member.name);
        let has_names = members.is_empty() || !names().all(str::is_empty);
        let is_same = |columns: &&Arc<Columns>| {
            columns.has_names() == has_names
                && columns.names().len() == members.len()
                && (!has_names || columns.names().iter().eq(names()))
        };
        if let Some(columns) = self.recent.iter().find(is_same) {
            return Arc::clone(columns);
        }
        let columns = Arc::new(if has_names {
            Columns::named(names().map(str::to_owned).collect())
        } else {
            Columns::numbered(members.len())
        });
        self.recent.insert(0, Arc::clone(&columns));
        self.recent.truncate(RECENT_COLUMNS);
        columns
    }
}

/// Whether a name may be what one of several boards is called, as `easy` and `board2` may.
fn may_name_a_board(name: &str) -> bool {
    match Meaning::of(name) {
        Meaning::Unknown | Meaning::Id => true,
        meaning => meaning.is_start() && name.contains(char::is_numeric),
    }
}

pub fn id_of(columns: &Columns, fields: &[Member]) -> Option<Id> {
    fields[columns.id_place()?].value.as_id()
}

pub fn values_of(fields: &[Member]) -> Vec<String> {
    fields.iter().map(|field| text_of(field.value)).collect()
}

/// The text of a field. That of an object is the text of the board in it, as in `{"tiles": ...}`.
fn text_of(value: &Value) -> String {
    let is_board = |member: &Member| Meaning::of(member.name) == Meaning::Board;
    match value.members().unwrap_or_default().into_iter().find(is_board) {
        Some(board) => text_of(board.value),
        None => value.text().into_owned(),
    }
}

/// Whether two members are items of one series, as `p1` and `p2` are, or objects with the same
/// keys.
fn are_siblings(a: &Member, b: &Member) -> bool {
    let is_numbered = |member: &Member| member.name.contains(char::is_numeric);
    let have_same_keys = match (a.value.members(), b.value.members()) {
        (Some(a), Some(b)) => {
            a.iter().map(|member| member.name).eq(b.iter().map(|member| member.name))
        }
        _ => false,
    };
    have_same_keys || (is_numbered(a) && is_numbered(b) && stem(a.name) == stem(b.name))
}
