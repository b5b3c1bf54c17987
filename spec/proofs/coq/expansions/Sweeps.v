(* Sweeps keep the total of a list of terms, and `distil` leaves words whose first has its sign. *)
From Coq Require Import Reals ZArith List Bool Lra Lia.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Near Contract Values Machine Expansions Words.
Import ListNotations.
Open Scope R_scope.

Fixpoint total (terms : list value) : R :=
  match terms with [] => 0 | term :: later => real_of term + total later end.

Fixpoint mass (terms : list value) : R :=
  match terms with [] => 0 | term :: later => Rabs (real_of term) + mass later end.

Lemma total_app a b : total (a ++ b) = total a + total b.
Proof. induction a; cbn; lra. Qed.

Lemma mass_app a b : mass (a ++ b) = mass a + mass b.
Proof. induction a; cbn; lra. Qed.

Lemma total_le_mass terms : Rabs (total terms) <= mass terms.
Proof.
  induction terms as [| term later]; cbn; [rewrite Rabs_R0; lra |].
  pose proof (Rabs_triang (real_of term) (total later)). lra.
Qed.

Lemma mass_positive terms : 0 <= mass terms.
Proof. eapply Rle_trans, total_le_mass. apply Rabs_pos. Qed.

Lemma few_terms (terms : list value) : (length terms <= 128)%nat -> 0 <= INR (length terms) <= 128.
Proof. rewrite INR_IZR_INZ. split; apply IZR_le; lia. Qed.

Lemma mass_of_few bound terms : (length terms <= 128)%nat -> 0 <= bound ->
  (forall term, In term terms -> Rabs (real_of term) <= bound) -> mass terms <= 128 * bound.
Proof.
  intros [_ Few]%few_terms B All. apply Rle_trans with (INR (length terms) * bound).
  2: now apply Rmult_le_compat_r.
  clear Few. induction terms as [| term later IH]; [cbn; lra |].
  cbn [length mass]. rewrite S_INR. pose proof (All term (in_eq _ _)).
  specialize (IH (fun t H => All t (in_cons _ _ _ H))). lra.
Qed.

(* No residual of two words is larger. *)
Definition crumb := pow2 946.

Lemma crumbs : 0 < crumb /\ pow2 999 = 9007199254740992 * crumb /\ pow2 956 = 1024 * crumb.
Proof.
  split; [apply bpow_gt_0 | split].
  exact (bpow_plus radix2 53 946). exact (bpow_plus radix2 10 946).
Qed.

(* What follows the first word is at most 2^-29 of it. *)
Definition is_steep (words : list value) : Prop :=
  536870912 * mass (tl words) <= Rabs (real_of (hd zero words)).

Lemma steep_mass words : is_steep words -> mass words <= 2 * Rabs (total words).
Proof.
  unfold is_steep. destruct words as [| first others]; cbn [hd tl mass total]; intros S.
  { rewrite Rabs_R0. lra. }
  pose proof (total_le_mass others) as T. revert S T. split_Rabs; lra.
Qed.

Section Sweeps.
Variable low : Z.
Hypothesis no_underflow : (-969 <= low)%Z.
Notation is_word := (is_word low).

Definition is_kept (rest term : value) : Prop :=
  is_word term /\ Rabs (real_of term) <= real_of rest /\ Rabs (real_of term) <= crumb.

Definition adds_up_to (x : R) (most : nat) (state : value * list value * value) : Prop :=
  let '(sum, kept, rest) := state in
  is_word sum /\ is_word rest /\ 0 <= real_of rest /\ Forall (is_kept rest) kept /\
  real_of sum + total kept = x /\ (length kept <= most)%nat.

Lemma kept_unless_zero a : is_word a -> v_less zero (size a) = false -> real_of a = 0.
Proof.
  intros ->%word_parts. rewrite zero_is. cbn. case Rlt_bool_spec; [easy |]. split_Rabs; lra.
Qed.

Lemma grown_rest rest a : is_word rest -> is_word a -> 0 <= real_of rest ->
  real_of rest + Rabs (real_of a) <= pow2 999 ->
  is_word (rest + size a)%word /\ Rabs (real_of a) <= real_of (rest + size a)%word /\
  real_of rest <= real_of (rest + size a)%word <= real_of rest + 2 * Rabs (real_of a).
Proof.
  intros R [A E]%size_word P B. pose proof (Rabs_pos (real_of a)).
  destruct (plus_word _ _ _ R A) as [W ->]. { rewrite E, Rabs_pos_eq; lra. }
  pose proof (rnd_is_nearest (real_of rest + real_of (size a)) _ (word_is_double _ _ R)) as N.
  pose proof (rnd_monotone (real_of (size a)) (real_of rest + real_of (size a))) as M.
  rewrite (rnd_of_double _ (word_is_double _ _ A)) in M. rewrite E in *.
  rewrite (Rabs_left1 (real_of rest - _)) in N by lra. apply Rabs_le_inv in N. split; [easy | lra].
Qed.

Lemma sweep_from_keeps_total terms : forall sum kept rest x most,
  adds_up_to x most (sum, kept, rest) -> Forall is_word terms ->
  Rabs (real_of sum) + mass terms + INR (length terms) * crumb <= pow2 999 ->
  real_of rest + 2 * (INR (length terms) * crumb) <= pow2 999 ->
  adds_up_to (x + total terms) (most + length terms) (sweep_from (sum, kept, rest) terms).
Proof.
  induction terms as [| term later IH]; intros sum kept rest x most State All.
  { cbn [total length]. intros _ _. rewrite Rplus_0_r, Nat.add_0_r. exact State. }
  destruct State as (Sum & Rest & Positive & Kept & Total & Most).
  inversion_clear All as [| ? ? Term].
  cbn [sweep_from bind any_less one_lane length mass total]. rewrite S_INR. intros Room Spare.
  pose proof crumbs as (? & Top & _). pose proof (mass_positive later).
  assert (0 <= INR (length later) * crumb) by (apply Rmult_le_pos; [apply pos_INR | lra]).
  pose proof (Rabs_triang (real_of sum) (real_of term)).
  assert (Small : Rabs (real_of sum + real_of term) <= pow2 999) by lra.
  destruct (plus_word _ _ _ Sum Term Small) as [Next Rounded].
  destruct (sum_residual_word _ _ _ _ Sum Term Next Rounded) as [Residual Exact].
  set (residual := sum_residual _ _ _) in *. set (next := (sum + term)%word) in *.
  apply rnd_error in Small; [| now apply bpow_le].
  rewrite <- Rounded, Rabs_minus_sym, <- Exact, Top in Small. unfold u in Small.
  destruct (grown_rest _ _ Rest Residual Positive) as (Grown & ? & ?); [lra |].
  rewrite <- Rplus_assoc, Nat.add_succ_r. apply (IH _ _ _ _ (S most)); [| easy | | lra].
  - assert (Forall (is_kept (rest + size residual)%word) kept).
    { revert Kept. apply Forall_impl. intros a (? & ? & ?). split; [easy | lra]. }
    do 2 (split; [easy |]). split; [lra |]. destruct (v_less _ _) eqn:Keeps.
    + rewrite Forall_app, total_app, app_length. cbn [total length]. split; [| split; [lra | lia]].
      split; [easy |]. constructor; [| easy]. split; [easy | lra].
    + apply kept_unless_zero in Keeps; [| easy]. split; [easy | split; [lra | lia]].
  - replace (real_of next) with (real_of sum + real_of term + - real_of residual) by lra.
    pose proof (Rabs_triang (real_of sum + real_of term) (- real_of residual)) as T.
    rewrite Rabs_Ropp in T. lra.
Qed.

Definition are_terms (most : R) (terms : list value) : Prop :=
  Forall is_word terms /\ (length terms <= 128)%nat /\ mass terms <= most * crumb.

Theorem sweep_keeps_total terms : terms <> [] -> are_terms 2048 terms ->
  adds_up_to (total terms) 127 (sweep terms).
Proof.
  destruct terms as [| first later]; [easy |]. intros _ (All & Few & Mass). inversion_clear All.
  cbn [length mass] in *. pose proof crumbs as (? & Top & _).
  assert (INR (length later) * crumb <= 128 * crumb)
    by (apply Rmult_le_compat_r, few_terms; [lra | lia]).
  assert (S : adds_up_to (real_of first + total later) (0 + length later) (sweep (first :: later))).
  { unfold sweep. rewrite zero_is. apply sweep_from_keeps_total; cbn [hd tl real_of];
      [| assumption | lra | lra].
    split; [assumption | split; [apply zero_word |]]. cbn. repeat split; auto; lra. }
  destruct (sweep _) as [[sum kept] rest]. destruct S as (? & ? & ? & ? & ? & ?).
  do 5 (split; [assumption |]). lia.
Qed.

Lemma kept_terms rest kept : Forall (is_kept rest) kept -> (length kept <= 127)%nat ->
  are_terms 128 kept.
Proof.
  intros All Few. split; [| split; [lia |]]. { revert All. apply Forall_impl. now intros a []. }
  rewrite Forall_forall in All. apply mass_of_few; [lia | apply bpow_ge_0 | apply All].
Qed.

Lemma sweep_again_keeps_total x tries : Rabs x <= 1024 * crumb -> forall state,
  adds_up_to x 127 state -> adds_up_to x 127 (sweep_again tries state).
Proof.
  intros Small. induction tries as [| tries IH]; [easy |]. intros [[word kept] rest] State.
  cbn [sweep_again bind give any_less one_lane]. destruct (v_less _ _); [apply IH | easy].
  destruct State as (Word & _ & _ & Kept & Total & Few).
  replace x with (total (kept ++ [word])) by (rewrite total_app; cbn; lra).
  apply sweep_keeps_total; [now destruct kept |]. destruct (kept_terms _ _ Kept Few) as (? & _ & M).
  unfold are_terms. rewrite Forall_app, app_length, mass_app. cbn [length mass].
  repeat split; auto; [lia |]. pose proof (total_le_mass kept) as T.
  revert T Small. split_Rabs; lra.
Qed.

(* The test that ends a word's sweeps, with room for its own roundings. *)
Lemma settled_word word rest term : is_word word -> is_word rest -> is_kept rest term ->
  v_less rest (least + size word * most_rest)%word = true ->
  Rabs (real_of term) <= Rabs (real_of word) / 137438953472.
Proof.
  intros [[Size _ _ _] E]%size_word ->%word_parts (Term & Below & _). rewrite E in Size.
  assert (Share : sized (-40) most_rest (/ 1099511627776)).
  { repeat split; cbn; [| rewrite Rabs_pos_eq]; lra. }
  destruct (times_sized _ _ _ _ _ _ Size Share) as [Part _]; [lia |].
  pose proof (bpow_gt_0 radix2 (-1022)). pose proof (Rabs_pos (real_of word)).
  assert (Least : sized (-1022) least (pow2 (-1022))).
  { rewrite least_is. repeat split. rewrite Rabs_pos_eq; lra. }
  eassert (sized 999 (least + size word * most_rest)%word _) as (Fin & Limit & _) by sized_sums.
  rewrite (finite_parts _ Fin), Limit. cbn [v_less real_of] in *.
  case Rlt_bool_spec; [intros Less _ | easy].
  pose proof (rnd_at_most_twice (Rabs (real_of word) * / 1099511627776)).
  pose proof (rnd_at_most_twice (pow2 (-1022) + rnd (Rabs (real_of word) * / 1099511627776))).
  destruct (word_is_large _ _ Term no_underflow) as [-> |]; rewrite ?Rabs_R0; lra.
Qed.

Lemma below_least a : is_word a -> v_less (size a) least = Req_bool (real_of a) 0.
Proof.
  intros A. pose proof (bpow_gt_0 radix2 (-1022)). rewrite least_is, (word_parts A).
  cbn [size doubles v_abs v_less real_of].
  destruct (word_is_large _ _ A no_underflow) as [-> | L].
  - now rewrite Rabs_R0, Rlt_bool_true, Req_bool_true.
  - rewrite Rlt_bool_false, Req_bool_false; [easy | split_Rabs |]; lra.
Qed.

Lemma nothing_left rest terms : is_word rest -> 0 <= real_of rest -> Forall (is_kept rest) terms ->
  v_less (zero + rest)%word least = true -> total terms = 0.
Proof.
  intros Rest Positive Kept. pose proof (bpow_gt_0 radix2 (-1022)). rewrite zero_is, least_is.
  destruct (plus_word _ _ _ (zero_word _ false) Rest) as [->%word_parts E];
    cbn [real_of] in *; rewrite Rplus_0_l in *; [apply Rest |].
  rewrite E, rnd_of_double by apply Rest. cbn [v_less]. case Rlt_bool_spec; [intros Less _ | easy].
  induction Kept as [| term later (Term & ? & _)]; [easy |]. cbn [total].
  destruct (word_is_large _ _ Term no_underflow); lra.
Qed.

Lemma doubt_stays most : forall terms rest, snd (words_of most terms NaN rest) = NaN.
Proof.
  induction most as [| most IH]; [easy |]. intros [| first later] rest; [easy |].
  cbn [words_of bind give one_lane]. destruct (sweep_again _ _) as [[word kept] next].
  replace (select_less _ _ _ _) with NaN
    by (cbn [select_less doubles]; now unfold v_select_less; case v_less).
  specialize (IH kept next). now destruct (words_of _ _ _ _).
Qed.

Lemma words_of_keeps_total most : forall terms rest, are_terms 1024 terms ->
  is_word rest -> 0 <= real_of rest -> (most = 0%nat -> Forall (is_kept rest) terms) ->
  let (words, left_over) := words_of (branches := one_lane) most terms zero rest in
  v_less left_over least = true ->
  Forall is_word words /\ total words = total terms /\ is_steep words /\ (length words <= most)%nat.
Proof.
  assert (None : is_steep [])
    by (unfold is_steep; cbn [tl mass]; rewrite Rmult_0_r; apply Rabs_pos).
  induction most as [| most IH]; intros terms rest Terms Rest Positive Last.
  { intros ->%(nothing_left _ terms); auto. }
  destruct terms as [| first later]; [now repeat split; auto with arith |].
  cbn [words_of bind give one_lane]. set (terms := first :: later) in *.
  pose proof crumbs as [? _]. destruct Terms as (All & Few & Mass).
  assert (State : adds_up_to (total terms) 127 (sweep_again (2 * most_words) (sweep terms))).
  { apply sweep_again_keeps_total, sweep_keeps_total; [| easy | repeat split; auto; lra].
    now apply Rle_trans with (1 := total_le_mass _). }
  destruct (sweep_again _ _) as [[word kept] next].
  destruct State as (Word & Next & ? & Kept & Total & Fewer).
  cbn [select_less not_known doubles]. unfold v_select_less. destruct (v_less next _) eqn:Settled.
  2: { pose proof (doubt_stays most kept next) as E. destruct (words_of _ _ _ _).
       cbn in E. now subst. }
  destruct (kept_terms _ _ Kept Fewer) as (? & ? & ?).
  specialize (IH kept next ltac:(repeat split; auto; lra) Next ltac:(easy) (fun _ => Kept)).
  destruct (words_of _ _ _ _) as [words left_over]. intros (? & Same & Steep%steep_mass & ?)%IH.
  unfold is_steep. cbn [total length hd tl]. repeat split; [auto | lra | | lia].
  rewrite Same in Steep. pose proof (total_le_mass kept). pose proof (Rabs_pos (real_of word)).
  enough (mass kept <= 128 * (Rabs (real_of word) / 137438953472)) by lra.
  apply mass_of_few; [easy | lra |]. rewrite Forall_forall in Kept.
  intros term In%Kept. now apply settled_word with next.
Qed.

Record expands_to (exact first : value) (others : list value) : Prop := {
  are_words : Forall is_word (first :: others);
  few_words : (length others < 8)%nat;
  steep_words : is_steep (first :: others);
  sum_of_words : exact = Finite (total (first :: others)) (sign_of first) }.

(* An exact step stands for its value, unless its first word is an infinity or NaN. *)
Definition is_exactly (exact : value) (a : held value) : Prop :=
  match a with
  | Exactly first others => is_lost first \/ expands_to exact first others
  | _ => False
  end.

Lemma steep_zero first others : is_steep (first :: others) ->
  real_of first = 0 <-> total (first :: others) = 0.
Proof.
  unfold is_steep. cbn [hd tl total]. pose proof (total_le_mass others) as T. revert T.
  split_Rabs; intros; lra.
Qed.

Lemma steep_sign first others s : is_word first -> is_steep (first :: others) ->
  is_consistent (Finite (total (first :: others)) s) -> real_of first <> 0 -> s = sign_of first.
Proof.
  intros W. pose proof (word_consistent _ _ W) as C. rewrite (word_parts W) in C.
  unfold is_steep. cbn [hd tl total is_consistent] in *. pose proof (total_le_mass others) as T.
  revert T. destruct s, (sign_of first); try easy; split_Rabs; intros; lra.
Qed.

Section Distil.
Variables (terms : list value) (s : bool) (plain : value).
Hypothesis (fit : are_terms 1024 terms) (plain_word : is_word plain).
Hypothesis consistent : is_consistent (Finite (total terms) s).
Hypothesis sign_of_zero :
  total terms = 0 -> s = if Req_bool (real_of plain) 0 then sign_of plain else false.

Lemma distil_many_is_exact : is_exactly (Finite (total terms) s) (distil_many terms plain).
Proof.
  pose proof (words_of_keeps_total most_words terms zero fit) as Words.
  unfold distil_many. cbn [bind give one_lane select_less not_known doubles].
  destruct (words_of _ _ _ _) as [words left_over]. unfold v_select_less.
  destruct (v_less left_over _); [right | now left].
  destruct Words as (All & Total & Steep & Few);
    [rewrite zero_is; apply zero_word | rewrite zero_is; apply Rle_refl | easy .. |].
  assert (First : is_word (hd zero words))
    by (destruct All; [rewrite zero_is; apply zero_word | easy]).
  assert (Others : Forall is_word (tl words)) by (destruct All; cbn; auto).
  assert (Sum : total terms = total (hd zero words :: tl words)).
  { rewrite <- Total, zero_is. destruct words; cbn; lra. }
  assert (length (tl words) < 8)%nat by (destruct words; cbn in *; unfold most_words in Few; lia).
  change (is_steep (hd zero words :: tl words)) in Steep.
  rewrite !below_least by easy. case Req_bool_spec; intros Zero.
  - replace (if Req_bool _ _ then _ else _) with (Finite 0 s).
    + unfold is_steep in *. cbn [hd tl total] in *. rewrite Zero in *. rewrite Sum.
      split; auto using zero_word.
    + rewrite sign_of_zero, zero_is by (rewrite Sum; now apply steep_zero).
      case Req_bool_spec; [intros <-; now rewrite <- (word_parts plain_word) | easy].
  - rewrite Sum in *. split; auto. f_equal. now apply steep_sign with (tl words).
Qed.

Lemma distil_two_is_exact a b : terms = [a; b] -> real_of plain = rnd (total terms) ->
  is_exactly (Finite (total terms) s) (distil_two a b plain).
Proof.
  intros E Rounded. right.
  assert (Sum : total terms = real_of a + real_of b) by (rewrite E; cbn; lra).
  destruct fit as [All _]. rewrite E, !Forall_cons_iff in All. destruct All as (A & B & _).
  rewrite Sum in Rounded. destruct (sum_residual_word _ _ _ _ A B plain_word Rounded) as [W Exact].
  cbn [any_less one_lane]. set (second := sum_residual _ _ _) in *.
  assert (Near : near 1 (real_of plain) (real_of a + real_of b)).
  { rewrite Rounded. apply rnd_near, multiple_zero_or_large, (multiple_weaken low); [lia |].
    apply multiple_sum; [apply A | apply B]. }
  apply near_sym, near_error in Near. rewrite <- Exact in Near. unfold growth, u in Near.
  rewrite pow_1 in Near.
  set (others := if v_less _ _ then _ else _).
  assert (Forall is_word others /\ (length others < 8)%nat /\ is_steep (plain :: others) /\
          total terms = total (plain :: others)) as (? & ? & Steep & Total).
  { pose proof (Rabs_pos (real_of plain)). unfold others, is_steep. destruct (v_less _ _) eqn:Keeps;
      [| apply kept_unless_zero in Keeps; [| easy]]; cbn [hd tl mass total length];
      repeat split; auto; lia || lra. }
  rewrite Total in *. split; auto. f_equal.
  destruct (Req_dec (real_of plain) 0) as [Zero |]; [| now apply steep_sign with others].
  rewrite sign_of_zero by now apply steep_zero. now rewrite Req_bool_true.
Qed.

Theorem distil_is_exact : (length terms = 2%nat -> real_of plain = rnd (total terms)) ->
  is_exactly (Finite (total terms) s) (distil terms plain).
Proof.
  pose proof distil_many_is_exact. pose proof distil_two_is_exact as Two.
  clear - H Two. destruct terms as [| a [| b []]]; auto. intros Rounded. apply Two; auto.
Qed.

End Distil.
End Sweeps.

Definition sum_of (state : value * list value * value) := fst (fst state).

Lemma sweep_lost terms : Exists is_lost terms -> is_lost (sum_of (sweep terms)).
Proof.
  destruct terms as [| sum later]; [easy |]. unfold sweep. cbn [hd tl].
  generalize (@nil value), zero. revert sum.
  induction later as [| term later IH]; intros sum kept rest; rewrite !Exists_cons.
  - now intros [].
  - intros H. apply IH, Exists_cons. pose proof (plus_lost sum term). tauto.
Qed.

Lemma sweep_again_lost tries : forall state,
  is_lost (sum_of state) -> is_lost (sum_of (sweep_again tries state)).
Proof.
  induction tries as [| tries IH]; [easy |]. intros [[word kept] rest] Lost.
  cbn [sweep_again bind give any_less one_lane]. destruct (v_less _ _); [| easy].
  apply IH, sweep_lost, Exists_app. right. now left.
Qed.

Theorem distil_lost low exact terms plain : Exists is_lost terms -> is_lost plain ->
  is_exactly low exact (distil terms plain).
Proof.
  intros Lost Plain. assert (is_exactly low exact (distil_many terms plain)).
  2: destruct terms as [| a [| b []]]; auto; now left.
  pose proof (sweep_again_lost (2 * most_words) _ (sweep_lost _ Lost)) as Word.
  destruct terms; [easy |]. unfold distil_many. change most_words with (S 7) at 1.
  generalize 7%nat. intros fewer. cbn [words_of bind give one_lane].
  destruct (sweep_again _ _) as [[word kept] rest]. destruct (words_of _ _ _ _). left.
  cbn [hd select_less doubles]. unfold v_select_less. destruct (v_less _ least); [| easy].
  now destruct word.
Qed.
