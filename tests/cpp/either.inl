// The tests that main.cpp runs in each dimension. Gravity is 10, and there are 64 ticks in a second.

static World empty() {
    WorldDef def;
    def.gravity = xy(0, -10);
    return World(def);
}

static World grounded() {
    World world = empty();
    world.add({CAROM_STATIC, plane()});
    return world;
}

// It lands after half a second, and again half a second later.
static BodyDef bouncer() {
    BodyDef def = BodyDef::projectile(round(), xy(0, 1.75f), xy(2, 0));
    def.key = 7;
    def.surface.restitution = 0.5f;
    def.surface.friction = 0;
    return def;
}

static void run(World &world, int ticks) {
    while (ticks-- > 0) world.step();
}

static float next_impact(World &world) {
    std::vector<Event> events;
    while (world.tick() < 640) {
        world.step();
        for (const Event &event : world.events(events)) {
            if (event.kind == CAROM_EVENT_IMPACT) return static_cast<float>(event.tick) / 64 + event.time;
        }
    }
    return -1;
}

static void a_throw_bounces_when_it_was_foreseen_to() {
    World world = grounded();
    Preview preview;
    CHECK(preview.run(world, bouncer()).pose_count == preview.path().size());
    NEAR(preview.events().at(1).point.x, 2);
    NEAR(world.aim_in_time(bouncer(), xy(3, 1.75f), 1).velocity.y, 5);
    Body ball = world.add(bouncer());
    NEAR(next_impact(world), 0.5f);
    NEAR(next_impact(world), 1);
    CHECK(world.report().impacts == 1 && world.events().at(0).body == ball && world.transforms().size() == 1);
}

static void objects_live_as_long_as_their_owners() {
    World::Handle first, second;
    Body ball;
    {
        World world = grounded(), other = empty();
        first = world;
        second = other;
        ball = world.add(bouncer());
        other = std::move(world);
        CHECK(other.handle().id == first.id && world.handle().id == 0);
        FAILS(world.step(), INVALID_HANDLE, "null handle");
        FAILS(World(second).step(), INVALID_HANDLE, "stale");
        World again(other.release());
        CHECK(again.body_count() == 2 && ball.shape().content_hash() == round().content_hash());
    }
    FAILS(ball.state(), INVALID_HANDLE, "stale");
    FAILS(capsule(-1, 1), INVALID_ARGUMENT, "radius");
}

static void edits_reach_the_body() {
    World world = empty();
    Body ball = world.add({CAROM_DYNAMIC, round()});
    ball.set_gravity(xy(0, 0));
    ball.set_mass(2);
    ball.set_pose(at(1, 0));
    ball.set_velocity(xy(1, 0));
    ball.set_user_data(5);
    ball.apply_impulse(xy(4, 0));
    run(world, 64);
    NEAR(ball.state().position.x, 4);
    ball.set_gravity(std::nullopt);
    run(world, 64);
    NEAR(ball.state().position.y, -5);
    CHECK(ball.mass() == 2 && ball.info().user_data == 5 && *world.find_body(ball.info().key) == ball);

    JointDef weld;
    weld.body = ball;
    weld.anchor = ball.state().position;
    ball.set_velocity(xy(0, 0));
    Joint joint = world.add(weld);
    run(world, 16);
    NEAR(ball.state().position.y, -5);
    joint.destroy();
    FAILS(joint.state(), INVALID_HANDLE, "joint");
    ball.destroy();
    CHECK(!world.find_body(7) && world.body_count() == 0);
}

static void queries_and_characters_meet_a_baked_level() {
    World world = empty();
    Level level = Level::from_bytes(Level::bake_world(grounded()).bytes());
    level.add_to(world);
    Shape ball = round();
    NEAR(world.cast_ray({xy(0, 3), xy(0, -1), 10})->distance, 3);
    CHECK(!world.cast_ray({xy(0, 3), xy(0, 1), 10}));
    NEAR(world.cast_shape({ball, at(0, 3), xy(0, -1), 10, 0})->distance, 2.5f);
    Probe probe{ball, at(0, 1), xy(0, 0), 1, 0};
    NEAR(world.find_closest(probe)->distance, 0.5f);
    CHECK(world.overlap_all(probe).size() == 1);

    std::vector<Child> children(2);
    children[0].shape = children[1].shape = ball;
    children[1].pose = at(4, 0);
    NEAR(compound(children).info().center_of_mass.x, 2);

    BodyDef def(CAROM_KINEMATIC, ball);
    def.position = xy(0, 1);
    CharacterState state;
    HitList hits;
    state.velocity = xy(0, -64);
    world.move_character(world.add(def), {}, state, hits);
    CHECK(state.footing == CAROM_FOOTING_GROUND && !hits.move_hits().empty());
}

static void every_way_back_gives_the_same_future() {
    World world = grounded(), other = grounded();
    world.add(bouncer());
    world.start_recording();
    Snapshot snapshot(world);
    Ring ring(2);
    ring.save(world);
    other.restore_portable(world.save_portable());
    World copy = world.clone();
    run(world, 40);
    const uint64_t expected = world.state_hash();
    Player player(world.save_recording());
    snapshot.restore(world);
    for (World *each : {&world, &other, &copy}) {
        run(*each, 40);
        CHECK(each->state_hash() == expected);
    }
    ring.restore(0, world);
    CHECK(world.tick() == 0);
    while (player.step(other).has_stepped) continue;
    CHECK(other.tick() == 40 && other.state_hash() == expected);
    FAILS(world.restore_portable({1, 2, 3}), CORRUPT, "");
}

static void a_client_follows_its_server() {
    World server = grounded(), client = grounded(), past;
    BodyDef guess = bouncer();
    guess.velocity = xy(3, 0);
    server.add(bouncer());
    client.add(guess);
    Predictor predictor(client);
    PacketWriter writer;
    PacketReader reader;
    Interpolator remote;
    History history(8);
    CHECK(!reader.acknowledgement());
    for (int tick = 0; tick < 4; tick++) {
        server.step();
        history.record(server);
        uint64_t taken = reader.take(writer.write(server.tick(), server.motions())).tick;
        remote.push(taken, reader.motions());
        writer.acknowledge(*reader.acknowledgement());
        predictor.step(client);
        predictor.step(client);
    }
    NEAR(remote.motions(2, 0.5f).at(0).center.x, 2 * 2.5f / 64);
    history.rewind(2, 0.5f, past);
    NEAR(past.find_body(7)->state().position.x, 2 * 2.5f / 64);

    int asked = 0;
    CHECK(predictor.receive(client, server.save_portable()) == CAROM_RECEIPT_ACCEPTED);
    predictor.reconcile(client, [&](uint64_t tick) {
        asked += tick == client.tick();
        return false;
    });
    run(server, 4);
    CHECK(asked == 4 && client.state_hash() == server.state_hash() && !predictor.reconcile(client).has_rewound);

    Smoother smoother;
    std::vector<Motion> shown = client.motions();
    smoother.advance(1);
    smoother.apply(shown);
    NEAR(shown.at(0).center.x, 2 * 8.0f / 64);
}

static void workers_change_no_result() {
    World alone = grounded();
    BodyDef def(CAROM_DYNAMIC, round());
    for (int i = 0; i < 600; i++) {
        def.position = xy(static_cast<float>(i / 2 - 150), 0.5f + static_cast<float>(i % 2));
        alone.add(def);
    }
    std::vector<std::thread> threads;
    auto kept = std::make_shared<int>();
    {
        World own = alone.clone(), hosted = alone.clone();
        own.set_workers(Workers(3));
        hosted.set_workers(Workers(2, [&threads, kept](Job job) { threads.emplace_back(job); }));
        for (World *each : {&alone, &own, &hosted}) run(*each, 2);
        CHECK(own.thread_count() == 3 && !threads.empty() && kept.use_count() == 2);
        CHECK(own.state_hash() == alone.state_hash() && hosted.state_hash() == alone.state_hash());
    }
    for (std::thread &thread : threads) thread.join();
    FAILS(Workers(0, [kept](Job) {}), INVALID_ARGUMENT, "threads");
    FAILS(Workers(2, nullptr), NULL_POINTER, "submit");
    CHECK(kept.use_count() == 1);
}

static void test_either() {
    a_throw_bounces_when_it_was_foreseen_to();
    objects_live_as_long_as_their_owners();
    edits_reach_the_body();
    queries_and_characters_meet_a_baked_level();
    every_way_back_gives_the_same_future();
    a_client_follows_its_server();
    workers_change_no_result();
}
