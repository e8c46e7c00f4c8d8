-- The boards in Valkey. ARGV[1] names a function, and the rest are its arguments. These keys are stored data:
--
--   arcade:board:MODE:DAY          sorted set: minus the score, of ARRIVED .. PLAYER .. RUN in 16, 32 and 32 hex digits
--   arcade:board:MODE:DAY:members  hash: that member, by player
--   arcade:board:MODE:DAY:tickets  hash: the time of the entry's ticket, by player
--   arcade:board:MODE:DAY:files    hash: the replay, by run
--   arcade:player:PLAYER           set: the boards that the player is on
--
-- Scores stay text, because Lua would print a large one rounded.

local function run_of(member)
    return string.sub(member, 49)
end

local function drop(board, player)
    local member = redis.call('HGET', board .. ':members', player)
    if not member then return 0 end
    redis.call('ZREM', board, member)
    redis.call('HDEL', board .. ':members', player)
    redis.call('HDEL', board .. ':tickets', player)
    redis.call('HDEL', board .. ':files', run_of(member))
    return 1
end

-- Each as its member, its score and its rank.
local function rows(board, first, last)
    local found, result = redis.call('ZRANGE', board, first, last, 'WITHSCORES'), {}
    for index = 1, #found, 2 do
        local rank = 1 + redis.call('ZCOUNT', board, '-inf', '(' .. found[index + 1])
        table.insert(result, { found[index], found[index + 1], rank })
    end
    return result
end

local calls = { page = rows }

function calls.add(board, player, member, score, ticket, file, expires)
    local held = redis.call('HGET', board .. ':members', player)
    local is_own = held and run_of(held) == run_of(member)
    if not is_own and redis.call('HEXISTS', board .. ':files', run_of(member)) == 1 then return 'copied' end
    if held and -tonumber(redis.call('ZSCORE', board, held)) >= tonumber(score) then return 'ok' end
    if held and tonumber(redis.call('HGET', board .. ':tickets', player)) >= tonumber(ticket) then return 'used' end

    -- The first write is one that needs memory, so a full Valkey refuses it before anything has changed.
    local boards = 'arcade:player:' .. player
    redis.call('SADD', boards, board)
    drop(board, player)
    redis.call('ZADD', board, '-' .. score, member)
    redis.call('HSET', board .. ':members', player, member)
    redis.call('HSET', board .. ':tickets', player, ticket)
    redis.call('HSET', board .. ':files', run_of(member), file)
    for _, key in ipairs({ board, board .. ':members', board .. ':tickets', board .. ':files' }) do
        redis.call('EXPIREAT', key, expires)
    end
    if redis.call('EXPIRETIME', boards) < tonumber(expires) then redis.call('EXPIREAT', boards, expires) end
    return 'ok'
end

function calls.around(board, player, reach)
    local member = redis.call('HGET', board .. ':members', player)
    if not member then return {} end
    local index = redis.call('ZRANK', board, member)
    return rows(board, math.max(0, index - reach), index + reach)
end

function calls.remove(player)
    local boards, count = 'arcade:player:' .. player, 0
    for _, board in ipairs(redis.call('SMEMBERS', boards)) do
        count = count + drop(board, player)
    end
    redis.call('DEL', boards)
    return count
end

function calls.signing_key(fresh)
    return redis.call('GET', 'arcade:signing-key') or (redis.call('SET', 'arcade:signing-key', fresh) and fresh)
end

return calls[ARGV[1]](unpack(ARGV, 2))
