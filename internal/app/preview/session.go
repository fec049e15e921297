package preview

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/pnp/pnp/internal/app/build"
	"github.com/pnp/pnp/internal/app/style"
	"github.com/pnp/pnp/internal/app/workspace"
	"github.com/pnp/pnp/internal/diag"
)

// retryEvery is how soon a game that could not be opened at all is tried again.
const retryEvery = 200 * time.Millisecond

// session keeps one game's view up to date.
type session struct {
	*Server
	// Open reads the game afresh, with constants replaced.
	Open    func(set map[string]string) (workspace.Games, error)
	Options build.Options
	id      string
	// altered wakes the session when the page changes a constant or the style.
	altered chan struct{}

	mu   sync.Mutex
	set  map[string]string
	view *gameView
	// update leads to view from the one before it. It is nil at first.
	update *gameUpdate
}

func (s *session) current() *gameView {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view
}

func (s *session) show(view *gameView) {
	s.mu.Lock()
	view.Stamp = max(newRevision(), s.view.Stamp+1)
	s.view, s.update = view, newUpdate(s.view, view)
	s.mu.Unlock()
	s.events.send()
}

func (s *session) alter(set map[string]string) {
	s.mu.Lock()
	s.set = set
	s.mu.Unlock()
	s.wake()
}

func (s *session) wake() {
	select {
	case s.altered <- struct{}{}:
	default:
	}
}

// open reads the game afresh, under the constants that it returns. The caller closes games.
func (s *session) open() (games workspace.Games, g *workspace.Game, set map[string]string, err error) {
	set = s.tried()
	games, g, err = s.openWith(set)
	return games, g, set, err
}

func (s *session) openWith(set map[string]string) (workspace.Games, *workspace.Game, error) {
	games, err := s.Open(set)
	if err != nil {
		return nil, nil, err
	}
	if i := slices.IndexFunc(games, func(g *workspace.Game) bool { return g.ID == s.id }); i >= 0 {
		return games, games[i], nil
	}
	games.Close()
	return nil, nil, errors.New(s.id + " is no longer there")
}

func (s *session) run(ctx context.Context) {
	for ctx.Err() == nil {
		games, g, set, err := s.open()
		if err != nil {
			s.refuse(ctx, err, set)
			continue
		}
		for isOpen := !s.dropNeedless(g, set); isOpen; {
			isOpen = s.refresh(ctx, g, set) && g.Refresh()
		}
		games.Close()
	}
}

// refuse shows why the game cannot be opened, over its last view, and pauses.
func (s *session) refuse(ctx context.Context, err error, set map[string]string) {
	view, dir := *s.current(), ""
	if view.read != nil {
		dir = view.read.Dir
	}
	refused, message := refusedValue(err, set)
	fault := diag.New(diag.Pos{}, diag.BadSetting, "%s", message)
	if usage := new(diag.UsageError); errors.As(err, &usage) {
		fault.Hint = within(dir, usage.Hint)
	}
	faults := diag.List{fault}
	errors.As(err, &faults) // a halt's, or the printer file's
	findings := findingViews(faults, dir)
	for i := range findings {
		findings[i].Unread = true
	}
	if !reflect.DeepEqual(view.Findings, findings) || !maps.Equal(view.Set, set) {
		view.Findings, view.Set, view.Refused = findings, set, refused
		view.Components, view.Revision = allStale(view.Components), newRevision()
		view.Checked, view.PrintsAtHome = true, false
		s.show(&view)
	}
	select {
	case <-ctx.Done():
	case <-s.altered:
	case <-time.After(retryEvery):
	}
}

// refresh shows the pictures as soon as they are laid out, adds the slower warnings, and returns when the game is out of date.
// It reports whether that is only because its files have changed.
func (s *session) refresh(ctx context.Context, g *workspace.Game, set map[string]string) bool {
	fresh, outdated := context.WithCancel(ctx)
	var watchers sync.WaitGroup
	wasAltered := false
	watchers.Go(func() {
		defer outdated()
		_ = workspace.Games{g}.Wait(fresh)
	})
	watchers.Go(func() {
		select {
		case <-s.altered:
			wasAltered = true
			outdated()
		case <-fresh.Done():
		}
	})
	s.keepShowing(fresh, g, set, newRevision())
	outdated()
	watchers.Wait()
	return !wasAltered && len(s.altered) == 0 && ctx.Err() == nil
}

// newRevision is the time, so that a page that outlives the server never meets one twice.
func newRevision() int64 { return time.Now().UnixMicro() }

// keepShowing returns when fresh ends. If the game's simulations were rough, it shows the game again when they have finished.
func (s *session) keepShowing(fresh context.Context, g *workspace.Game, set map[string]string, revision int64) {
	k := build.Check(fresh, g, s.Options)
	printsAtHome := build.PrintsAtHome(fresh, g, k)
	if fresh.Err() != nil {
		return
	}
	view := newView(g, k, set, s.current())
	view.Revision, view.PrintsAtHome = revision, printsAtHome
	view.material = style.Gather(g, k)
	s.show(view)
	// The browser gets the cores first.
	select {
	case <-fresh.Done():
		return
	case <-time.After(retryEvery):
	}
	if g.Rules.Runtime().Rough.Load() {
		finished := *g
		finished.Project = g.Finish(fresh)
		s.keepShowing(fresh, &finished, set, revision)
		return
	}
	thorough := s.Options
	thorough.Thorough = true
	build.Inspect(fresh, g, k, thorough)
	if fresh.Err() == nil {
		checked := *view
		checked.Findings, checked.Checked = findingsOf(g), true
		s.show(&checked)
	}
	<-fresh.Done()
}
