package upload

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pnp/pnp/internal/read/catalog"
	"github.com/pnp/pnp/internal/target/gamecrafter/upload/api"
)

// families are the routes whose components a game lists together, whatever their product.
var families = []string{"/deck", "/document", "/booklet", "/twosidedset", "/twosidedsluggedset", "/scorepad"}

func listOf(gameID string, p *catalog.Product) string {
	if slices.Contains(families, p.API.Route) {
		return "/game/" + gameID + p.API.Route + "s"
	}
	return "/game/" + gameID + "/" + cmp.Or(p.API.GameList, strings.ToLower(p.ID)+"s")
}

func (o *Object) matches(remote api.Record) bool {
	return remote.Name() == o.Name && cmp.Or(remote.Text("identity"), o.Product) == o.Product
}

// existing reads every list that pnp could have added to, so as to see a component whose product the game has dropped.
func (r *run) existing(ctx context.Context, gameID string) (map[string][]api.Record, error) {
	r.Progress("reading the game on the site")
	lists := map[string][]api.Record{}
	for _, p := range catalog.All() {
		list := listOf(gameID, p)
		if _, read := lists[list]; read || p.Unusable() != "" {
			continue
		}
		needed := slices.ContainsFunc(r.plan.Components, func(o *Object) bool { return listOf(gameID, o.product) == list })
		records, err := r.client.List(ctx, list)
		if err != nil && (needed || !api.IsNotFound(err)) {
			return nil, fmt.Errorf("listing the game's %s components: %w", p.ID, err)
		}
		lists[list] = records
		var kept []string
		for _, o := range r.plan.Components {
			if listOf(gameID, o.product) == list {
				kept = append(kept, first(records, o.matches).ID())
			}
		}
		for _, remote := range records {
			if !slices.Contains(kept, remote.ID()) {
				r.staleObjects = append(r.staleObjects, leftover{cmp.Or(remote.Text("identity"), p.ID) + " " + remote.Name(), p.API.Route + "/" + remote.ID()})
			}
		}
	}
	return lists, nil
}

func (r *run) sendComponents(ctx context.Context, gameID string, isNew bool) (err error) {
	var lists map[string][]api.Record
	if !isNew {
		if lists, err = r.existing(ctx, gameID); err != nil {
			return err
		}
	}
	for i, o := range r.plan.Components {
		r.Progress(fmt.Sprintf("component %d of %d: %s", i+1, len(r.plan.Components), o.Name))
		if err := r.sendComponent(ctx, gameID, o, first(lists[listOf(gameID, o.product)], o.matches)); err != nil {
			return fmt.Errorf("%s: %w", o.Name, err)
		}
	}
	return nil
}

func (r *run) sendComponent(ctx context.Context, gameID string, o *Object, before api.Record) (err error) {
	route, now, sent := o.product.API.Route, before, r.changes(o, before)
	if before == nil {
		fields := with(sent, api.Fields{"name": o.Name, "game_id": gameID, "identity": o.Product})
		now, err = r.client.Create(ctx, route, fields, nil, r.finder(ctx, listOf(gameID, o.product), o.matches))
	} else if len(sent) > 0 {
		err = r.client.Update(ctx, route+"/"+before.ID(), sent)
	}
	if err == nil && len(sent) > 0 {
		now, err = r.client.Get(ctx, route+"/"+now.ID())
	}
	if err = cmp.Or(err, verify(now, sent)); err != nil {
		return err
	}
	if r.count(o, before, now, sent); o.Members == nil {
		return nil
	}
	return r.sendMembers(ctx, o, now.ID())
}
