(* src/composed/boxes.cpp: a model of each function, which returns the contract's bits if its parts
   compute their formulas. *)
From Coq Require Import Reals ZArith Bool List Lra.
From Flocq Require Import Core.
From Truevec Require Import Contract Values Alike Turning Runner CaseContract NextFloat Cases.
Import ListNotations.

Definition image (input : nat -> value) : value :=
  v_add (dot (vector_at input 0) (vector_at input 4)) (input 3%nat).
Definition coordinate_of_image_results F input := [round_to F (image input)].
Definition image_reaches_results (F : format) input := at_least (image input) (input 7%nat).

Definition on_inputs {T} (places : list nat) (function : code T) : code T :=
  fun nan_signs input => function (picks places nan_signs) (picks places input).

(* Its inputs are an entry, min and max. *)
Definition furthest_model (towards : side) : code value := fun nan_signs input =>
  (let at_max := eqb (has_sign (nan_signs 0) (input 0)) (is_lower towards) in
   let coordinate := if at_max then input 2 else input 1 in
   if is_zero (input 0) && negb (is_number coordinate) then whole 1 else coordinate)%nat.

Definition inwards (F : format) (towards : side) (a : value) : value :=
  round_to F (v_mul (if is_lower towards then whole 1 else v_neg (whole 1)) a).

(* Its inputs are a row, a shift, min and max. *)
Definition bound_of_image_model F (call_image call_reaches : part) (furthest : side -> code value)
  (towards : side) : code bits := fun nan_signs input =>
  let row := map input (seq 0 4) in
  let corner :=
    map (fun k => on_inputs [k; 4 + k; 7 + k]%nat (furthest towards) nan_signs input) (seq 0 3) in
  let nearest := component 0 (call_image (row ++ corner)) in
  let bound := value_of nearest in
  if is_nan bound ||
     is_yes (call_reaches (map (inwards F towards) row ++ corner ++ [inwards F towards bound]))
  then nearest else
  computed_as (stepped F bound (if eqb (has_sign false bound) (is_lower towards) then 1 else -1)).

Definition transform_box_outward_model (bound_of_image : side -> code bits) : code (list bits) :=
  fun nan_signs input =>
  let along towards i :=
    on_inputs ([i; 3 + i; 6 + i; 9 + i]%nat ++ seq 12 6) (bound_of_image towards) nan_signs input in
  if holds_points (vector_at input 12) (vector_at input 15)
  then map (along Lower) (seq 0 3) ++ map (along Upper) (seq 0 3)
  else repeat (Bits (Infinite false)) 3 ++ repeat (computed_as (v_neg (Infinite false))) 3.

Lemma furthest_gives_term towards nan_signs input : v_at_most (input 1%nat) (input 2%nat) = true ->
  v_mul (input 0%nat) (furthest_model towards nan_signs input) =
  term towards (input 0%nat) (input 1%nat) (input 2%nat).
Proof.
  unfold furthest_model. generalize (input 0%nat) (input 1%nat) (input 2%nat).
  intros entry min max M.
  assert (negb (is_number min) = is_infinite min /\ negb (is_number max) = is_infinite max)
    as [Min Max] by now destruct min, max.
  destruct entry as [| [] | x []], towards; try easy;
    cbn [term has_sign is_nan sign_of is_lower eqb]; rewrite ?Min, ?Max;
    destruct (_ && _); now rewrite ?times_one.
Qed.

Lemma furthest_is_in F towards nan_signs input : (forall i, is_in F (input i)) ->
  is_in F (furthest_model towards nan_signs input).
Proof.
  intros. unfold furthest_model. destruct (_ && _); [| destruct (eqb _ _)]; auto with in_format.
Qed.

Lemma inwards_is_exact F towards a : is_in F a ->
  inwards F towards a = if is_lower towards then a else v_neg a.
Proof.
  intros In. unfold inwards. rewrite mul_commutes. destruct towards; cbn [is_lower].
  - now rewrite times_one, round_in_format.
  - rewrite <- (round_in_format F (v_neg a)) by now apply neg_is_in. f_equal.
    destruct a; cbn; rewrite ?Req_bool_false, ?xorb_true_r by lra; try easy. f_equal. ring.
Qed.

(* A sum of negated terms is the negated sum, but for the sign of a zero. *)
Definition is_negated (a b : value) : Prop :=
  match a, b with
  | NaN, NaN => True
  | Infinite s, Infinite t => s = negb t
  | Finite x _, Finite y _ => x = - y
  | _, _ => False
  end.

Lemma negated_product a b : is_negated (v_mul (v_neg a) b) (v_mul a b).
Proof.
  destruct a as [| s | x s], b as [| t | y t]; try easy; cbn; repeat case Req_bool_spec; intros;
    cbn; try lra; now destruct s, t.
Qed.

Lemma negated_sum a b c d : is_negated a c -> is_negated b d -> is_negated (v_add a b) (v_add c d).
Proof.
  destruct a, c; try easy; destruct b, d; try easy; cbn; intros; subst; try easy; [| ring].
  now destruct negative0, negative2.
Qed.

Lemma negated_reaches a b bound : is_negated a b -> v_at_most (v_neg bound) a = v_at_most b bound.
Proof.
  rewrite <- (negated_at_most bound b). destruct a, b; try easy; intros E; cbn in E; now subst.
Qed.

Section Bound.
Variables (F : format) (call_image call_reaches : part).
Hypothesis Image : computes F (coordinate_of_image_results F) call_image.
Hypothesis Reaches : computes F (image_reaches_results F) call_reaches.

Lemma reaches_if_outside towards x y z shift u v w bound :
  Forall (is_in F) [x; y; z; shift; u; v; w; bound] ->
  is_yes (call_reaches (map (inwards F towards) [x; y; z; shift] ++ [u; v; w] ++
                        [inwards F towards bound])) =
  is_outside towards bound (x * u + y * v + z * w + shift)%value.
Proof.
  intros All. repeat apply Forall_cons_iff in All as [? All]. cbn [map].
  rewrite !inwards_is_exact by easy. unfold is_outside.
  destruct towards; cbn [is_lower]; rewrite Reaches by all_in_format;
    unfold image_reaches_results; rewrite yes_if_at_least; [reflexivity |].
  apply negated_reaches. repeat apply negated_sum; try apply negated_product. now destruct shift.
Qed.

Variable furthest : side -> code value.
Hypothesis Furthest :
  forall towards s input, furthest towards s input = furthest_model towards s input.

Lemma bound_is_right towards nan_signs input : (forall i, is_in F (input i)) ->
  holds_points (vector_at input 4) (vector_at input 7) = true ->
  bound_of_image_model F call_image call_reaches furthest towards nan_signs input =
  Bits (round_towards F towards
    (bound towards (vector_at input 0) (input 3%nat) (vector_at input 4) (vector_at input 7))).
Proof.
  intros In [[X Y]%andb_prop Z]%andb_prop. unfold bound_of_image_model, on_inputs.
  change (map input _) with [input 0; input 1; input 2; input 3]%nat.
  cbv zeta. cbn [seq]. set (corner := fun k => furthest _ _ _).
  change (map corner _) with [corner 0; corner 1; corner 2]%nat.
  assert (Corner : forall k, is_in F (corner k))
    by (intros k; unfold corner; rewrite Furthest; apply furthest_is_in; intro; apply In).
  set (exact := bound _ _ _ _ _).
  assert (Exact : (input 0%nat * corner 0%nat + input 1%nat * corner 1%nat +
                   input 2%nat * corner 2%nat + input 3%nat)%value = exact).
  { unfold corner. rewrite !Furthest. apply (f_equal2 v_add); [| easy].
    repeat apply (f_equal2 v_add); lazymatch goal with |- v_mul _ (_ _ ?signs ?picked) = _ =>
      now apply (furthest_gives_term towards signs picked)
    end. }
  assert (Consistent : is_consistent exact) by apply add_consistent.
  clearbody corner exact. rewrite !Image by all_in_format.
  replace (component 0 _) with (Bits (round_to F exact)) by now rewrite <- Exact.
  pose proof (round_is_in F _ Consistent). cbn [value_of].
  rewrite reaches_if_outside, Exact by all_in_format.
  pose proof (outward_is_directed F towards _ Consistent) as Outward. revert Outward. clear.
  unfold outward, has_sign. cbv zeta. destruct (is_nan (round_to F exact)) eqn:Nan.
  - destruct exact; try easy. cbn in Nan. now destruct Rlt_bool.
  - destruct is_outside; cbn [orb]; intros ->; [easy |]. destruct exact; try easy.
    cbn [round_towards]. now destruct (Rlt_bool (Rabs (directed _ _ _))); [| destruct eqb].
Qed.

Theorem transform_box_outward_is_right bound_of_image :
  (forall towards s input, bound_of_image towards s input =
     bound_of_image_model F call_image call_reaches furthest towards s input) ->
  returns F (transform_box_outward_contract F) (transform_box_outward_model bound_of_image).
Proof.
  intros Bound nan_signs input In.
  unfold transform_box_outward_model, transform_box_outward_contract, on_inputs.
  destruct holds_points eqn:Holds; [| easy]. cbn [map seq app].
  rewrite !Bound, !bound_is_right by (exact Holds || (intro; apply In)). reflexivity.
Qed.

End Bound.
