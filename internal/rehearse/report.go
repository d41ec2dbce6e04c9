package rehearse

import (
	"cmp"
	"fmt"
	"slices"

	"cubber/export/project"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// Report is what a rehearsal has found.
type Report struct {
	Project project.Project // after For
	Format  model.Format
	Command []string
	Results []check.Result // in the order of check.For
}

// With returns the report with newer results in the place of those of the same checks.
func (r Report) With(newer []check.Result) Report {
	all := slices.Concat(newer, r.Results)
	r.Results = nil
	for _, id := range check.For(r.Format) {
		if i := slices.IndexFunc(all, func(result check.Result) bool { return result.ID == id }); i >= 0 {
			r.Results = append(r.Results, all[i])
		}
	}
	return r
}

// Checks lists the checks that have a status.
func (r Report) Checks(status check.Status) (ids []check.ID) {
	for _, result := range r.Results {
		if result.Status == status {
			ids = append(ids, result.ID)
		}
	}
	return ids
}

// Verdict says in one line whether the student is ready. Its status is Skipped where some checks could not tell.
func (r Report) Verdict() (check.Status, string) {
	isNeeded := func(id check.ID) bool { return id != check.OwnMaps } // A student need not have such maps.
	problems, skipped := len(r.Findings(check.Fail)), r.Checks(check.Skipped)
	switch {
	case problems == 1:
		return check.Fail, "You are not ready yet: there is 1 problem to fix."
	case problems > 1:
		return check.Fail, fmt.Sprintf("You are not ready yet: there are %d problems to fix.", problems)
	case slices.ContainsFunc(skipped, isNeeded) && len(skipped) == len(r.Results):
		return check.Skipped, "Cubber had to skip every check."
	case slices.ContainsFunc(skipped, isNeeded):
		return check.Skipped, fmt.Sprintf("Cubber found no problem, but it had to skip %d of the %d checks.", len(skipped), len(r.Results))
	case len(r.Results) < len(check.For(r.Format)):
		return check.Pass, fmt.Sprintf("Cubber found no problem, but it ran only %d of its %d checks.", len(r.Results), len(check.For(r.Format)))
	}
	return check.Pass, "You are ready: Cubber found no problem."
}

// Finding is all the cases that have one cause.
type Finding struct {
	Status check.Status
	Cause  string
	Crash  bool
	Place  string     // in the student's source, if it is known
	Checks []check.ID // that came upon it
	Cases  []check.Case
}

// Section is one part of a report.
type Section struct {
	Title    string
	Findings []Finding
}

// Sections returns all the findings, the most urgent first. Some sections may be empty.
func (r Report) Sections() []Section {
	return []Section{
		{"Problems", r.Findings(check.Fail)}, {"Notes", r.Findings(check.Note)}, {"Skipped", r.Findings(check.Skipped)},
		{"Disputed maps", r.group(check.Pass, true)}, {"Passed", r.Findings(check.Pass)},
	}
}

// Findings groups the cases of one status: crashes by their place, and the rest by their cause. Crashes come first.
// A check that has the status but no such case joins the finding of its cause, which may have no cases.
func (r Report) Findings(status check.Status) []Finding { return r.group(status, false) }

func (r Report) group(status check.Status, disputed bool) (findings []Finding) {
	isOther := func(c check.Case) bool { return c.Status != status || status == check.Pass && c.Disputed != disputed }
	for _, result := range r.Results {
		cases := slices.DeleteFunc(slices.Clone(result.Cases), isOther)
		if len(cases) == 0 && result.Status == status && !disputed {
			cause := cmp.Or(result.Why, passed(result))
			i := slices.IndexFunc(findings, func(f Finding) bool { return f.Cause == cause })
			if i < 0 {
				i, findings = len(findings), append(findings, Finding{Status: status, Cause: cause})
			}
			findings[i].Checks = append(findings[i].Checks, result.ID)
		}
		for _, c := range cases {
			c.Cause = cmp.Or(c.Cause, passed(result))
			i := slices.IndexFunc(findings, func(f Finding) bool { return f.holds(c, result.ID) })
			if i < 0 {
				i, findings = len(findings), append(findings, Finding{Status: status, Cause: c.Cause, Crash: c.Crash, Place: c.Place})
			}
			findings[i].add(c, result.ID)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.rank() - b.rank() })
	return findings
}

// passed is the cause of a case that has passed, also in a check that has not.
func passed(result check.Result) string {
	if result.Status != check.Pass {
		return fmt.Sprintf("Some cases of the check “%s” passed.", result.ID.Title())
	}
	return fmt.Sprintf("The check “%s” passed.", result.ID.Title())
}

func (f Finding) holds(c check.Case, id check.ID) bool {
	switch {
	case f.Place != "" && f.Place == c.Place && f.Cause == c.Cause: // Under valgrind a game survives what crashes it otherwise.
		return true
	case f.Crash != c.Crash || f.Place != c.Place:
		return false
	case f.Crash && f.Place != "":
		return true
	}
	// Without a place, two checks' crashes may have nothing to do with each other.
	return f.Cause == c.Cause && (!f.Crash && f.Status != check.Pass || slices.Contains(f.Checks, id))
}

func (f *Finding) add(c check.Case, id check.ID) {
	f.Cases = append(f.Cases, c)
	if !slices.Contains(f.Checks, id) {
		f.Checks = append(f.Checks, id)
	}
}

func (f Finding) rank() int {
	if f.Crash {
		return 0
	}
	return 1
}

// Asks says what the subject asks of the first check that came upon the finding.
func (f Finding) Asks() string { return f.Checks[0].Asks() }
