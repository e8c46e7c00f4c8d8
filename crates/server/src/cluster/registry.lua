#!lua flags=allow-oom
-- Which server has which room. ARGV[1] names a function, and ARGV[2] is its argument as JSON. Servers of different
-- releases share these keys during an upgrade, and nothing in them outlives the servers:
--
--   arcade:servers    set: the id of each server that has beaten
--   arcade:server:ID  hash, gone when it dies: address, key, build, players, is_open, and free:MODE:RULES seats
--   arcade:room:CODE  hash: the room as JSON, and its owner's id, which is empty while nobody is in it
--   arcade:seen       gone when nobody has beaten for a while
--   arcade:settling   there for a while after that, during which a missing server or room proves nothing
--
-- They are few and small, so the first line lets them be written even when Valkey is full.

local request = cjson.decode(ARGV[2])
local me = 'arcade:server:' .. request.me

local function is_alive(id)
    return redis.call('EXISTS', 'arcade:server:' .. id) == 1
end

local function elsewhere(id)
    local server = redis.call('HMGET', 'arcade:server:' .. id, 'address', 'key')
    return { elsewhere = { address = server[1], key = server[2] } }
end

local function others()
    local ids = {}
    for _, id in ipairs(redis.call('SMEMBERS', 'arcade:servers')) do
        if not is_alive(id) then
            redis.call('SREM', 'arcade:servers', id)
        elseif id ~= request.me then
            table.insert(ids, id)
        end
    end
    table.sort(ids)
    return ids
end

local function register(room, owner, lifetime)
    local key = 'arcade:room:' .. room.code
    redis.call('HSET', key, 'owner', owner, 'room', cjson.encode(room))
    redis.call('PEXPIRE', key, lifetime)
end

-- The least busy of those that take new rooms.
local function any_other()
    local best, fewest = nil, math.huge
    for _, id in ipairs(others()) do
        local server = redis.call('HMGET', 'arcade:server:' .. id, 'is_open', 'players')
        if server[1] == 'true' and tonumber(server[2]) < fewest then best, fewest = id, tonumber(server[2]) end
    end
    return best and elsewhere(best) or 'nowhere'
end

local calls = {}

function calls.beat()
    if not redis.call('SET', 'arcade:seen', 1, 'PX', request.lifetime - 1000, 'GET') then
        redis.call('SET', 'arcade:settling', 1, 'PX', request.settling)
    end
    local was_known = redis.call('DEL', me) == 1
    for field, value in pairs(request.server) do redis.call('HSET', me, field, value) end
    redis.call('PEXPIRE', me, request.lifetime)
    redis.call('SADD', 'arcade:servers', request.me)

    local clashes = 0
    for _, room in ipairs(request.opened) do
        local owner = redis.call('HGET', 'arcade:room:' .. room.code, 'owner')
        if owner and owner ~= request.me and is_alive(owner) then
            clashes = clashes + 1
        else
            register(room, request.me, request.room_lifetime)
        end
    end
    for _, closed in ipairs(request.closed) do
        local room, lifetime = closed[1], closed[2]
        local owner = redis.call('HGET', 'arcade:room:' .. room.code, 'owner')
        if not owner or owner == request.me then register(room, '', lifetime) end
    end
    return { was_known = was_known, clashes = clashes }
end

function calls.leave()
    redis.call('DEL', me)
    return true
end

-- Their addresses, between spaces.
function calls.other_builds()
    local addresses = {}
    for _, id in ipairs(others()) do
        local server = redis.call('HMGET', 'arcade:server:' .. id, 'address', 'build')
        if server[2] ~= request.build then table.insert(addresses, server[1]) end
    end
    return table.concat(addresses, ' ')
end

-- A seat in somebody else's public room, or else the code for a new room here.
function calls.open()
    local room = request.room
    for _, id in ipairs(request.seeks_company and others() or {}) do
        for rules = room.rules, 1, -1 do
            local server, free = 'arcade:server:' .. id, 'free:' .. room.mode .. ':' .. rules
            if tonumber(redis.call('HGET', server, free) or 0) > 0 then
                redis.call('HINCRBY', server, free, -1)
                return elsewhere(id)
            end
        end
    end
    if not request.can_open then return any_other() end
    if redis.call('EXISTS', 'arcade:room:' .. room.code) == 1 then return 'taken' end
    register(room, request.me, request.room_lifetime)
    if not room.is_private and is_alive(request.me) then
        redis.call('HINCRBY', me, 'free:' .. room.mode .. ':' .. room.rules, request.seats - 1)
    end
    return { yours = room }
end

-- Where a code's room is. A private one that no server is running opens here, if that is wanted.
function calls.find()
    local found = redis.call('HMGET', 'arcade:room:' .. request.code, 'owner', 'room')
    local owner = found[1]
    local is_vacant = owner == '' or owner == request.me
    if owner and not is_vacant and is_alive(owner) then return elsewhere(owner) end
    local is_settled = redis.call('EXISTS', 'arcade:seen') == 1 and redis.call('EXISTS', 'arcade:settling') == 0
    if owner ~= request.me and not is_settled then return 'unsure' end
    if not owner then return 'unknown' end

    local room = cjson.decode(found[2])
    if not (request.reopens and room.is_private) then return is_vacant and 'unknown' or 'lost' end
    if not request.can_open then return any_other() end
    register(room, request.me, request.room_lifetime)
    return { yours = room }
end

return cjson.encode(calls[ARGV[1]]())
